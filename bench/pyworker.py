"""A user's Python worker, as kinds.go describes it. Its argument says whether its functions are plain or async."""

import cProfile
import os
import sys

from sluice import FlowRun, Worker

STEPS = int(os.environ["BENCH_STEPS"])
worker = Worker()


def plain_copy(order: object) -> object:
    return order


async def async_copy(order: object) -> object:
    return order


worker.activity("copy")(plain_copy if sys.argv[1] == "plain" else async_copy)


@worker.flow
async def copies(order: object, flow: FlowRun) -> object:
    for i in range(STEPS):
        order = await flow.step(f"s{i}", async_copy, order)
    return order


if profile := os.environ.get("BENCH_PROFILE"):
    cProfile.run("worker.run()", f"{profile}.pstats")
else:
    worker.run()
