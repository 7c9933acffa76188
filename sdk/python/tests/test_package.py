"""Follows docs/build/python.md and the example as a reader would, with a wheel installed outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import PATIENCE

import sluice

PACKAGE = Path(__file__).parents[1]
ROOT = PACKAGE.parents[1]


def python(*arguments, cwd):
    done = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True, timeout=4 * PATIENCE)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    # Debian's hatchling comes without what only editable installs need.
    python(
        "-m", "build", "--wheel", "--no-isolation", "--skip-dependency-check", "--outdir", folder, PACKAGE, cwd=folder
    )
    (wheel,) = folder.glob("*.whl")
    python("-m", "pip", "install", "--no-index", "--no-deps", "--no-compile", "--target", "site", wheel, cwd=folder)
    assert (folder / "site/sluice/py.typed").exists()
    return folder / "site"


@pytest.fixture
def home(site, tmp_path, monkeypatch):
    monkeypatch.setitem(os.environ, "PYTHONPATH", str(site))
    monkeypatch.delitem(os.environ, "PYTEST_ADDOPTS", raising=False)
    return tmp_path


def test_the_guide_leads_from_nothing_to_a_tested_flow(client, home):
    guide = (ROOT / "docs/build/python.md").read_text()
    for name, code in re.findall(r"```python\n# (\w+\.py)\n(.*?)```", guide, re.DOTALL):
        (home / name).write_text(code)
    with subprocess.Popen([sys.executable, "trial.py"], cwd=home) as worker:
        try:
            assert python("start.py", cwd=home) == "ada@example.com is on the pro plan\n"
        finally:
            worker.terminate()
    assert worker.returncode == 0
    (home / "trial.json").write_text(sluice.dumps({"items": list(client.history("trial:ada"))}))
    assert "4 passed" in python("-m", "pytest", "-q", cwd=home)


def test_the_llm_pipeline_tells_its_story_and_passes_its_tests(client, home):
    shutil.copytree(ROOT / "examples/llm-pipeline-python", home, dirs_exist_ok=True)
    assert python("main.py", cwd=home).count(" ok  ") == 4
    assert "2 passed" in python("-m", "pytest", "-q", cwd=home)
