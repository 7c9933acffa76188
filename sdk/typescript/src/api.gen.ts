// Code generated from openapi.yaml by generate.js. DO NOT EDIT.

export interface paths {
    "/v1/definitions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List definitions
         * @description The newest version of each, by name.
         */
        get: operations["listDefinitions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/definitions/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        /** Get a definition */
        get: operations["getDefinition"];
        /**
         * Register a definition
         * @description A body that differs from the newest version becomes the next one. Versions never change, and a flow keeps the
         *     one that it started on until it is moved. `/schemas/definition.json` describes the language. At most 1 MiB.
         */
        put: operations["putDefinition"];
        post?: never;
        /**
         * Delete a definition
         * @description No new flow can start from any of its versions. Flows that have started go on.
         */
        delete: operations["deleteDefinition"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/definitions/{name}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pause a definition
         * @description Starts are accepted and wait, and its live flows begin no new step or attempt. Their status stays `running`, and
         *     `waiting_on` has the reason `paused`. Attempts that are running finish. A flow that is cancelled still compensates.
         */
        post: operations["pauseDefinition"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/definitions/{name}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resume a definition
         * @description Flows that were paused one by one stay paused.
         */
        post: operations["resumeDefinition"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/definitions/{name}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        /** List a definition's versions */
        get: operations["listDefinitionVersions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List flows
         * @description Newest first, without payloads. A flow must pass every filter.
         *     A page may be short or empty before the end, so follow `next_cursor` until it is null.
         */
        get: operations["listFlows"];
        put?: never;
        /**
         * Start a flow
         * @description Safe to repeat when it has an `id` or an `Idempotency-Key`: the same start answers 200 with the flow that
         *     exists. The answer is the whole flow, so a `start` key can get an output with `wait_ms` and needs no `read`.
         */
        post: operations["startFlow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flow-counts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count flows, by group
         * @description It takes the list's filters, and refuses one that is empty. Its effort is bounded, so check `exact`.
         */
        get: operations["countFlows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the figures for an overview
         * @description It is safe to poll. Figures that were costly to gather are reused for a while, and `at` says from when they are.
         */
        get: operations["getStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flow-batches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start up to 1,000 flows
         * @description Each start succeeds or fails alone. Give each an `id` to make the batch safe to repeat.
         */
        post: operations["startFlows"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        /** Get a flow */
        get: operations["getFlow"];
        put?: never;
        post?: never;
        /**
         * Erase an ended flow and its descendants
         * @description Their ids become free again.
         */
        delete: operations["deleteFlow"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        /**
         * List what happened in a flow
         * @description Every attempt's input, outcome and worker. A page ends early at large payloads, or once the filters have
         *     passed over 20,000 entries, so go on until `next_cursor` is null, even after an empty page.
         */
        get: operations["listHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}/state": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        /**
         * See where a flow stands
         * @description Its status, progress and waits without its input and output, so it is cheap to poll.
         */
        get: operations["getFlowState"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}/signals/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
                /**
                 * @description The signal's name.
                 * @example approve
                 */
                name: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a signal
         * @description The signal is kept until a `wait` step takes it. The body is its payload; without one that is `null`.
         */
        post: operations["signalFlow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a flow
         * @description Stops its work and its children, compensates, and ends it. Cancelling again is harmless.
         */
        post: operations["cancelFlow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pause a flow
         * @description Running tasks finish and signals are kept, but nothing starts until it is resumed.
         */
        post: operations["pauseFlow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Resume a paused flow */
        post: operations["resumeFlow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run an ended flow again
         * @description Keeps its history and, unless told otherwise, the steps that succeeded and were not compensated.
         */
        post: operations["replayFlow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}/replay-plan": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List the steps that a replay would run again
         * @description Changes nothing, and is refused as the replay would be.
         */
        post: operations["planReplay"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}/migrate": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move a live flow to another version
         * @description Steps are matched by path. Those that have ended keep their values, and all that has not begun comes from the new version.
         */
        post: operations["migrateFlow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}/steps/{path}/item-counts": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
                /** @description A step's path, such as `rows[3].send`, as `waiting_on` shows it. */
                path: components["parameters"]["StepPath"];
            };
            cookie?: never;
        };
        /**
         * Count the items of a for_each
         * @description For any `for_each` of the present generation that has begun, also once it or the flow has ended.
         */
        get: operations["countItems"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}/steps/{path}/failed-items": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
                /** @description A step's path, such as `rows[3].send`, as `waiting_on` shows it. */
                path: components["parameters"]["StepPath"];
            };
            cookie?: never;
        };
        /**
         * List the failed items of a for_each
         * @description By index. An item that succeeded on a retry or in a replay is not listed. A page ends early at 1 MiB of errors,
         *     or once it has passed over 20,480 items, so go on until `next_cursor` is null, even after an empty page.
         */
        get: operations["listFailedItems"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}/steps/{path}/complete": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
                /** @description A step's path, such as `rows[3].send`, as `waiting_on` shows it. */
                path: components["parameters"]["StepPath"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a step of a live flow with a value
         * @description The step's `output` is not applied. A lease on it is taken away, and a child is cancelled.
         */
        post: operations["completeStep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}/steps/{path}/fail": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
                /** @description A step's path, such as `rows[3].send`, as `waiting_on` shows it. */
                path: components["parameters"]["StepPath"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Fail a step of a live flow
         * @description It is not retried, so its `catch` runs. A lease on it is taken away, and a child is cancelled.
         */
        post: operations["failStep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}/steps/{path}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
                /** @description A step's path, such as `rows[3].send`, as `waiting_on` shows it. */
                path: components["parameters"]["StepPath"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a step's backoff or deferral now
         * @description A step that has neither is left as it is.
         */
        post: operations["retryStep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/flows/{id}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        /** Follow a flow live */
        get: operations["streamFlow"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List operations
         * @description Newest first.
         */
        get: operations["listOperations"];
        put?: never;
        /**
         * Act on many flows
         * @description Workers act on each flow of the set exactly once. The set is fixed before the first action, so a flow that
         *     matches later is not in it. A flow that no longer fits, or that has been replayed since, is skipped.
         */
        post: operations["createOperation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The operation's id. */
                id: components["parameters"]["OperationID"];
            };
            cookie?: never;
        };
        /** Show an operation's progress */
        get: operations["getOperation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operations/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The operation's id. */
                id: components["parameters"]["OperationID"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop an operation
         * @description What it has done stands, and it acts on no further flow. One that has ended stays as it is.
         */
        post: operations["cancelOperation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tasks/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Claim tasks
         * @description Each task comes under a lease. Renew it with `heartbeat` until you report an outcome.
         */
        post: operations["claimTasks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tasks/exchange": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send many reports, and claim the next tasks
         * @description Does what the routes of a lease and a claim do, in one request and usually one commit. Each report succeeds or
         *     fails by itself, and is safe to repeat. When you repeat a request that has a claim, give it a new `id` and name
         *     the old one in `unanswered`.
         */
        post: operations["exchangeTasks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leases/{lease}/heartbeat": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Renew a lease */
        post: operations["heartbeatTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leases/{lease}/complete": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End a task with its output */
        post: operations["completeTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leases/{lease}/fail": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End an attempt with a failure */
        post: operations["failTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leases/{lease}/release": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hand a task back
         * @description Another worker can take it at once, and no counter rises. Use it when shutting down.
         */
        post: operations["releaseTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leases/{lease}/defer": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hand a task back until later
         * @description Frees its limits and spends no attempt.
         */
        post: operations["deferTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leases/{lease}/checkpoint": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save a value for later claims of this task */
        post: operations["saveCheckpoint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leases/{lease}/await": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Suspend a task until steps have ended
         * @description Gives up the lease and runs the steps side by side. Each outcome becomes the checkpoint of its step's name,
         *     and the task is then queued again with the same `attempt`.
         */
        post: operations["awaitSteps"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leases/{lease}/frames": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Append to the flow's stream */
        post: operations["appendFrames"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the workers that asked for work lately */
        get: operations["listWorkers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/limits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List limits */
        get: operations["listLimits"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/limits/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        /** Get a limit, with its use and waiters by key */
        get: operations["getLimit"];
        /**
         * Create or replace a limit
         * @description The change applies at once. Lowering a limit stops no running task.
         */
        put: operations["putLimit"];
        post?: never;
        /**
         * Delete a limit
         * @description Steps that wait on it, or ask for it later, fail with category `admission`.
         */
        delete: operations["deleteLimit"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/limits/{name}/release": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Close a key's breaker and end its hold-back
         * @description A hold-back comes from a `Retry-After` or `hold_limits`. This frees no slots, and a deferred task keeps its own delay.
         */
        post: operations["releaseLimit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/blocked-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List spent budget keys and open breakers
         * @description It counts no tasks, so it is cheap to poll. A page may be short or empty before the end, so follow `next_cursor` until it is null.
         */
        get: operations["listBlockedKeys"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/budgets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List budgets */
        get: operations["listBudgets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/budgets/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        /** Get a budget, with its usage */
        get: operations["getBudget"];
        /**
         * Create or replace a budget
         * @description Usage is kept. Raising a level wakes the tasks that wait on it.
         */
        put: operations["putBudget"];
        post?: never;
        /**
         * Delete a budget
         * @description Steps that wait on it, or ask for it later, fail with category `admission`.
         */
        delete: operations["deleteBudget"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/schedules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List schedules */
        get: operations["listSchedules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/schedules/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        /** Get a schedule */
        get: operations["getSchedule"];
        /**
         * Create or replace a schedule
         * @description Each tick starts one flow, with an id such as `sched:nightly:20270314T073000Z`.
         */
        put: operations["putSchedule"];
        post?: never;
        /**
         * Delete a schedule
         * @description The flows that it started go on.
         */
        delete: operations["deleteSchedule"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/schedules/{name}/run": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a schedule's flow now
         * @description An extra tick at the present second, even while the schedule is paused. The next tick stays where it is.
         */
        post: operations["runSchedule"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/schedule-previews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** See when a cron expression fires */
        post: operations["previewSchedule"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List events */
        get: operations["listEvents"];
        put?: never;
        /**
         * Publish an event
         * @description Give it an `id` to make it safe to repeat.
         */
        post: operations["publishEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/event-batches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Publish up to 1,000 events
         * @description They are published in order, and each succeeds or fails alone.
         */
        post: operations["publishEvents"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/events/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The event's id.
                 * @example payment:77
                 */
                id: string;
            };
            cookie?: never;
        };
        /** Get an event and what it did */
        get: operations["getEvent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/triggers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List triggers */
        get: operations["listTriggers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/triggers/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        /** Get a trigger */
        get: operations["getTrigger"];
        /**
         * Create or replace a trigger
         * @description A change to anything but `paused` closes its open windows under the old text.
         */
        put: operations["putTrigger"];
        post?: never;
        /**
         * Delete a trigger
         * @description Its open windows close and start their flows.
         */
        delete: operations["deleteTrigger"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/triggers/{name}/windows": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        /** List a trigger's open windows */
        get: operations["listWindows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sources": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List sources */
        get: operations["listSources"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sources/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        /** Get a source */
        get: operations["getSource"];
        /**
         * Create or replace a source
         * @description A replaced source keeps its `url`.
         */
        put: operations["putSource"];
        post?: never;
        /**
         * Delete a source
         * @description Its URL stops working, and a new source of the name gets another.
         */
        delete: operations["deleteSource"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/secrets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List secrets, without their values */
        get: operations["listSecrets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/secrets/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        /** Get a secret, without its value */
        get: operations["getSecret"];
        /**
         * Create or replace a secret
         * @description An `http` step reads it as `${secrets.NAME}`.
         */
        put: operations["putSecret"];
        post?: never;
        /** Delete a secret */
        delete: operations["deleteSecret"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/connections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List connections */
        get: operations["listConnections"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/connections/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        /** Get a connection, without its token */
        get: operations["getConnection"];
        /**
         * Create or replace a connection
         * @description An `http` step sends its token with `auth: NAME`. A connection that changes gets a new token. At most 16 KiB.
         */
        put: operations["putConnection"];
        post?: never;
        /**
         * Delete a connection
         * @description Steps that name it then fail.
         */
        delete: operations["deleteConnection"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List webhook deliveries */
        get: operations["listDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/deliveries/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The delivery's id, which is its `webhook-id`. */
                id: components["parameters"]["DeliveryID"];
            };
            cookie?: never;
        };
        /** Get a delivery */
        get: operations["getDelivery"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/deliveries/{id}/resend": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The delivery's id, which is its `webhook-id`. */
                id: components["parameters"]["DeliveryID"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a delivery again
         * @description It keeps its `webhook-id` and its body.
         */
        post: operations["resendDelivery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhook-secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the secret that signs this namespace's webhooks */
        get: operations["getWebhookSecret"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhook-secret/rotate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace the webhook secret
         * @description For a day, webhooks are signed with both the old secret and the new.
         */
        post: operations["rotateWebhookSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/whoami": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See your key's namespace and roles */
        get: operations["whoAmI"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/namespaces": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List namespaces */
        get: operations["listNamespaces"];
        put?: never;
        /** Create a namespace */
        post: operations["createNamespace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/secret-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See how far a rotation of the secret key has come
         * @description It names each key by the start of a fingerprint, and never shows one.
         */
        get: operations["getSecretKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List who changed what
         * @description Every change that needs the `admin` role, and every cancel, newest first. An entry commits with its change.
         *     A page may be short or empty before the end, so follow `next_cursor` until it is null.
         */
        get: operations["listAudit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List this namespace's keys */
        get: operations["listKeys"];
        put?: never;
        /** Create a key in this namespace */
        post: operations["createKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The key's name or its id.
                 * @example checkout
                 */
                name: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke a key */
        delete: operations["revokeKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/s/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Part of the URL that Sluice gave out. */
                token: components["parameters"]["Token"];
            };
            cookie?: never;
        };
        /**
         * Show a signal URL's confirmation page
         * @description Changes nothing, so mail scanners can follow the link. The page's button sends the signal. Once the link has been
         *     used, or its flow has ended, the page says so.
         */
        get: operations["showSignalPage"];
        put?: never;
        /**
         * Send a signal by its URL
         * @description The body is the payload, unless the URL fixes one. A form becomes an object of strings, with a list for a
         *     repeated field. Other text that is not JSON, and is not labelled as JSON, becomes a string.
         *     A browser, which asks for `text/html`, is answered with a page.
         *
         *     The links of a `question` take one answer between them. A repeat of it changes nothing, and any other gets 409
         *     `already_answered`.
         */
        post: operations["sendSignalByURL"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sources/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Part of the URL that Sluice gave out. */
                token: components["parameters"]["Token"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Post an event to a source
         * @description The signature is checked on the raw bytes. The event's data is the parsed JSON or form, or else the text.
         */
        post: operations["receiveEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/streams/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Part of the URL that Sluice gave out. */
                token: components["parameters"]["Token"];
            };
            cookie?: never;
        };
        /**
         * Follow a flow by its stream URL
         * @description Open to every origin, for a browser's `EventSource`. Whoever has the URL can read the flow's outcome. In place of a
         *     503, which would stop a browser for good, it answers a stream that has only `retry:`.
         */
        get: operations["streamByURL"];
        put?: never;
        post?: never;
        delete?: never;
        /** Answer a browser's CORS preflight */
        options: operations["preflightStream"];
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that the process is up */
        get: operations["checkHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that the process can serve */
        get: operations["checkReadiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/openapi.yaml": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get this file */
        get: operations["getOpenAPI"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/docs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read this file as a web page */
        get: operations["getReference"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/schemas/definition.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the definition language's JSON Schema, for editors */
        get: operations["getDefinitionSchema"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    flowEnded: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A flow completed, failed or was cancelled
         * @description Sent at least once to the start's `webhook.url`, signed as Standard Webhooks describes. Answer within 15 s.
         *     Redirects are not followed.
         */
        post: operations["flowEnded"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        /** @description Any JSON value of at most 4 MiB, kept exactly as it is. */
        Payload: unknown;
        /** @description Up to 64 names of 128 bytes and values of 1,024, to find flows by. */
        Labels: {
            [key: string]: string;
        };
        /** @description What has been spent, by dimension. A worker reports the lease's running total, so a repeat counts once. */
        Usage: {
            [key: string]: number;
        };
        /**
         * @description An empty object.
         * @example {}
         */
        Done: Record<string, unknown>;
        Health: {
            /** @example ok */
            status: string;
        };
        /**
         * @description An RFC 9457 problem.
         * @example {
         *       "title": "Unprocessable Entity",
         *       "status": 422,
         *       "code": "unknown_field",
         *       "detail": "unknown field \"inputs\"; did you mean \"input\"?",
         *       "pointer": "/inputs"
         *     }
         */
        Problem: {
            /** @description Always `about:blank`; `code` tells problems apart. */
            type?: string;
            /** @description The HTTP status in words. */
            title: string;
            status: number;
            /** @description Stable, for programs. */
            code: string;
            /** @description The cause and the fix, for people. */
            detail: string;
            /** @description A JSON pointer to the field at fault. */
            pointer?: string;
            /** @description With `invalid_flow_id`: `empty`, `too_long`, `too_many_bytes`, `surrounding_space`, `forbidden_character` or `dot_segment`. */
            rule?: string;
            /** @description With `lease_lost`: `expired`, `taken_over`, `cancelled`, `timed_out` or `gone`. */
            reason?: string;
            /** @description With `invalid_definition`. */
            faults?: components["schemas"]["Fault"][];
            /** @description With `migration_incompatible`. */
            problems?: components["schemas"]["StepProblem"][];
        };
        /** @description One thing that is wrong with a definition. */
        Fault: {
            pointer?: string;
            line?: number;
            message: string;
        };
        /**
         * @description A definition in the language that `/schemas/definition.json` describes.
         * @example {
         *       "description": "Say hello.",
         *       "steps": [
         *         {
         *           "name": "greet",
         *           "activity": {
         *             "name": "echo",
         *             "input": "Hello, ${input.name}"
         *           }
         *         }
         *       ]
         *     }
         */
        DefinitionBody: {
            [key: string]: unknown;
        };
        /**
         * @example {
         *       "name": "order",
         *       "version": 3,
         *       "warnings": []
         *     }
         */
        DefinitionVersion: {
            name: string;
            /** Format: int32 */
            version: number;
            /** @description What is legal in the definition but probably wrong. */
            warnings?: components["schemas"]["Fault"][];
            /** @description The `ETag` header's value, for `If-Match`. */
            etag?: string;
        };
        DefinitionSummary: {
            name: string;
            /** Format: int32 */
            version: number;
            description: string;
            /** Format: date-time */
            created_at: string;
            paused?: boolean;
            /**
             * Format: date-time
             * @description Only while it is paused.
             */
            paused_at?: string;
        };
        Definition: {
            name: string;
            /** Format: int32 */
            version: number;
            description: string;
            /** Format: date-time */
            created_at: string;
            paused?: boolean;
            /**
             * Format: date-time
             * @description Only while it is paused.
             */
            paused_at?: string;
            body: components["schemas"]["DefinitionBody"];
            /** @description The YAML or JSON as it was written, in UTF-8. */
            source: string;
            /** @description Only if asked for, and absent if there are none. */
            warnings?: components["schemas"]["Fault"][];
            /** @description The `ETag` header's value, for `If-Match`. */
            etag?: string;
        };
        DefinitionPause: {
            name: string;
            paused: boolean;
            /**
             * Format: date-time
             * @description Only while it is paused.
             */
            paused_at?: string;
        };
        DefinitionList: {
            items: components["schemas"]["DefinitionSummary"][];
            next_cursor: string | null;
        };
        /**
         * @description How a flow's work is ordered, retried and bounded. A step overrides the start, which overrides the definition,
         *     member by member. A flow shows its policy with the defaults filled in.
         * @example {
         *       "class": "interactive",
         *       "retry_policy": {
         *         "max_retries": 5
         *       },
         *       "timeout_policy": {
         *         "attempt_timeout_ms": 30000
         *       }
         *     }
         */
        Policy: {
            /**
             * @default standard
             * @enum {string}
             */
            class?: "interactive" | "standard" | "background";
            /**
             * Format: int32
             * @description Higher goes first within a class.
             * @default 0
             */
            priority?: number;
            /** @description At equal class and priority, keys take turns. */
            fairness_key?: string | null;
            /**
             * Format: int64
             * @description Epoch milliseconds before which nothing runs.
             */
            delay_until?: number | null;
            retry_policy?: components["schemas"]["RetryPolicy"];
            timeout_policy?: components["schemas"]["TimeoutPolicy"];
            /**
             * @description How many expired leases one task survives.
             * @default 100
             */
            max_reclaim_count?: number;
            suspension_policy?: components["schemas"]["SuspensionPolicy"];
            fallback_policy?: components["schemas"]["FallbackPolicy"];
            routing_requirements?: components["schemas"]["RoutingRequirements"];
            /** @description Budgets that gate and are charged, as `name` or `name:key`. */
            budget_ids?: string[];
            /** @default 10 */
            max_replay_count?: number;
            /** @default 10000 */
            max_signals_per_execution?: number;
            /**
             * Format: int64
             * @description The least time for which the id or `Idempotency-Key` stays taken.
             * @default 86400000
             */
            dedup_window_ms?: number;
            stream_policy?: components["schemas"]["StreamPolicy"];
        };
        /** @description Without one, a step gets a single attempt. */
        RetryPolicy: {
            /**
             * @description Not counting the first attempt.
             * @default 3
             */
            max_retries?: number;
            backoff?: components["schemas"]["Backoff"];
            /** @description Empty means every retryable failure. */
            retryable_categories?: string[];
        } | null;
        Backoff: {
            /**
             * @default exponential
             * @enum {string}
             */
            type?: "exponential" | "fixed";
            /**
             * Format: int64
             * @description For `fixed`.
             */
            delay_ms?: number;
            /**
             * Format: int64
             * @default 1000
             */
            initial_delay_ms?: number;
            /**
             * Format: int64
             * @default 60000
             */
            max_delay_ms?: number;
            /**
             * Format: double
             * @default 2
             */
            multiplier?: number;
            /**
             * @description Wait between half of the delay and all of it.
             * @default false
             */
            jitter?: boolean;
        };
        TimeoutPolicy: {
            /**
             * Format: int64
             * @description From the claim. 60 s for `http` steps unless set.
             */
            attempt_timeout_ms?: number | null;
            /**
             * Format: int64
             * @description A duration from the flow's creation, or epoch milliseconds from 10¹² up. It covers all waiting.
             */
            execution_deadline_ms?: number | null;
            /**
             * Format: int64
             * @description Only shown. When one deadline is a duration and the other a time, this is the definition's. Both hold.
             */
            enclosing_deadline_ms?: number;
            /** @description The smaller holds when it is also given one level up. */
            max_reclaim_count?: number | null;
        } | null;
        SuspensionPolicy: {
            /**
             * Format: int64
             * @description For a `wait` with no timeout of its own.
             */
            default_timeout_ms?: number | null;
            /**
             * @default fail
             * @enum {string}
             */
            timeout_behavior?: "fail" | "cancel";
        } | null;
        FallbackPolicy: {
            /** @description Tried in order, each with fresh retries. */
            tiers?: components["schemas"]["Tier"][];
        } | null;
        /** @description One choice of a fallback policy. */
        Tier: {
            provider?: string;
            model?: string;
            /** Format: int64 */
            timeout_ms?: number | null;
            params?: components["schemas"]["Payload"];
        } | null;
        RoutingRequirements: {
            /** @description The worker must have them all. */
            required_capabilities?: string[];
            /** @description Workers elsewhere get the task only after 2 s. */
            preferred_locality?: string | null;
            /** @description The worker must have the same. */
            isolation_level?: string | null;
        } | null;
        StreamPolicy: {
            /**
             * @default buffered
             * @enum {string}
             */
            durability_mode?: "buffered" | "durable";
            /**
             * @description How many frames to keep.
             * @default 10000
             */
            retention_maxlen?: number;
            /**
             * Format: int64
             * @description How long to keep them after the flow's end.
             */
            retention_ttl_ms?: number | null;
        };
        /** @description Where to send the flow's ending. */
        Webhook: {
            url: string;
        };
        /** @description In place of `id`. Until the flow with this definition and key has begun, further starts fold into it. */
        Coalesce: {
            key: string;
            /**
             * Format: int64
             * @description How long a new flow waits for more starts.
             * @default 0
             */
            delay_ms?: number;
        };
        /**
         * @example {
         *       "id": "order:1042",
         *       "definition": "order",
         *       "input": {
         *         "total": 1999
         *       },
         *       "webhook": {
         *         "url": "https://shop.example/hooks"
         *       },
         *       "policy": {
         *         "priority": 10
         *       },
         *       "labels": {
         *         "tenant": "acme"
         *       }
         *     }
         */
        Start: {
            /**
             * @description Generated if absent. At most 400 UTF-16 units and 1,023 bytes, with no `/`, `\`, `?`, `#` or control
             *     character and no space at either end.
             */
            id?: string;
            definition: string;
            /**
             * Format: int32
             * @description The newest if absent.
             */
            version?: number;
            input?: components["schemas"]["Payload"];
            /** @description A free label for the input's type. */
            input_type?: string;
            webhook?: components["schemas"]["Webhook"];
            policy?: components["schemas"]["Policy"];
            labels?: components["schemas"]["Labels"];
            coalesce?: components["schemas"]["Coalesce"];
        };
        /**
         * @example {
         *       "flows": [
         *         {
         *           "id": "order:1",
         *           "definition": "order"
         *         },
         *         {
         *           "id": "order/2",
         *           "definition": "order"
         *         }
         *       ]
         *     }
         */
        Batch: {
            flows: components["schemas"]["Start"][];
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "status": 201,
         *           "id": "order:1"
         *         },
         *         {
         *           "status": 422,
         *           "id": "order/2",
         *           "problem": {
         *             "title": "Unprocessable Entity",
         *             "status": 422,
         *             "code": "invalid_flow_id",
         *             "detail": "an id may not contain \"/\"",
         *             "rule": "forbidden_character"
         *           }
         *         }
         *       ]
         *     }
         */
        BatchResult: {
            items: components["schemas"]["BatchItem"][];
        };
        BatchItem: {
            /** @description What the request for one start or event would have answered. */
            status: number;
            /** @description Empty for a refused one that gave none. */
            id: string;
            problem?: components["schemas"]["Problem"];
        };
        /**
         * @description Only while a live flow stops its work and compensates, because it was cancelled or a step has failed it.
         * @enum {string}
         */
        Stopping: "cancelling" | "failing";
        /**
         * @example {
         *       "step": "rows",
         *       "total": 2000,
         *       "running": 0,
         *       "succeeded": 1993,
         *       "failed": 7
         *     }
         */
        ItemCounts: {
            step: string;
            total: number;
            running: number;
            succeeded: number;
            failed: number;
        };
        /** @description An item of a `for_each`. Its error has no `details` or `body`, which are in the history. */
        FailedItem: {
            index: number;
            error: components["schemas"]["Failure"];
        };
        FailedItemList: {
            items: components["schemas"]["FailedItem"][];
            next_cursor: string | null;
        };
        /** @enum {string} */
        FlowStatus: "running" | "paused" | "completed" | "failed" | "cancelled";
        /** @description Why a flow or a step failed. */
        Failure: {
            /**
             * @example application
             * @example timeout
             * @example server_error
             * @example expression
             */
            category: string;
            message: string;
            /** @description The path of the step that failed. Empty when the flow as a whole did. */
            step: string;
            details?: components["schemas"]["Payload"];
            /** @description The status that an `http` step was answered with. */
            status?: number;
            body?: components["schemas"]["Payload"];
            compensation_failures?: components["schemas"]["Failure"][];
        };
        /** @description One thing that a flow is waiting for. */
        Wait: {
            /** @description Empty when the flow as a whole waits. */
            step: string;
            /**
             * @description `no_worker`: the task is ready, but no matching worker has asked for work in the last minute.
             *     `paused`: the flow's definition is paused.
             * @enum {string}
             */
            reason: "delay" | "sleep" | "signal" | "event" | "child" | "retry" | "deferred" | "limit" | "budget" | "queued" | "no_worker" | "running" | "paused";
            detail: string;
            /** @description What would end a wait for an event, or for `any` of several things. A list of flows leaves it out. */
            options?: components["schemas"]["WaitOption"][];
            /** Format: date-time */
            since: string;
            /** Format: date-time */
            until?: string;
        };
        /** @description Either a signal's name, or an event's name and key. An empty key is left out. */
        WaitOption: {
            signal?: string;
            event?: string;
            key?: string;
        };
        /**
         * @example {
         *       "id": "order:1042",
         *       "definition": "order",
         *       "version": 3,
         *       "status": "running",
         *       "input": {
         *         "total": 1999
         *       },
         *       "output": null,
         *       "error": null,
         *       "policy": {
         *         "class": "standard",
         *         "priority": 10
         *       },
         *       "labels": {
         *         "tenant": "acme"
         *       },
         *       "webhook": {
         *         "url": "https://shop.example/hooks"
         *       },
         *       "parent": null,
         *       "progress": null,
         *       "generation": 1,
         *       "summary": null,
         *       "waiting_on": [
         *         {
         *           "step": "approval",
         *           "reason": "signal",
         *           "detail": "approve",
         *           "since": "2027-03-14T07:30:01Z",
         *           "until": "2027-03-17T07:30:01Z"
         *         }
         *       ],
         *       "replays": 0,
         *       "stream_url": "https://sluice.example/streams/AZWTp1Rw",
         *       "created_at": "2027-03-14T07:30:00Z",
         *       "finished_at": null
         *     }
         */
        Flow: {
            id: string;
            definition: string;
            /** Format: int32 */
            version: number;
            status: components["schemas"]["FlowStatus"];
            input: components["schemas"]["Payload"];
            input_type?: string;
            output: components["schemas"]["Payload"];
            error: components["schemas"]["Failure"] | null;
            stopping?: components["schemas"]["Stopping"];
            /** @description The first 100 of its own steps whose compensation a forced cancel skipped or abandoned. Absent if there are none. */
            uncompensated?: string[];
            /** @description The first 100 compensations that have failed, whatever the flow's status. Absent if none has. */
            compensation_failures?: components["schemas"]["Failure"][];
            policy: components["schemas"]["Policy"];
            labels: components["schemas"]["Labels"];
            webhook: components["schemas"]["Webhook"] | null;
            /** @description The id of the flow that started this one. */
            parent: string | null;
            /**
             * @description By step path, a `for_each`'s `{step, total, running, succeeded, failed}` or what a worker last sent with a
             *     heartbeat.
             */
            progress: {
                [key: string]: unknown;
            } | null;
            /** @description From 1. Each `continue` step raises it, and sets `version` and `input`. */
            generation?: number;
            /** @description What an `annotate` step last gave, or null. */
            summary?: components["schemas"]["Payload"];
            /** @description A wide flow shows only its first waits. */
            waiting_on: components["schemas"]["Wait"][];
            /** Format: int32 */
            replays: number;
            /**
             * @description Only in the answer to a migration: steps that were added behind the flow, and do not run. It names up to 100
             *     items or iterations of each, and 1,000 in all.
             */
            passed_over?: string[];
            /** @description How many signals no wait had taken when it ended. Absent if none. */
            unread_signals?: number;
            /** @description The flow's stream, for a browser with no key. */
            stream_url: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            finished_at: string | null;
        };
        /**
         * @description The members of a flow that change as it runs.
         * @example {
         *       "status": "running",
         *       "progress": {
         *         "rows": {
         *           "step": "rows",
         *           "total": 900,
         *           "running": 1,
         *           "succeeded": 899,
         *           "failed": 0
         *         }
         *       },
         *       "waiting_on": [
         *         {
         *           "step": "rows[17].confirm",
         *           "reason": "signal",
         *           "detail": "done-17",
         *           "since": "2027-03-14T07:30:01Z"
         *         }
         *       ]
         *     }
         */
        FlowState: {
            status: components["schemas"]["FlowStatus"];
            stopping?: components["schemas"]["Stopping"];
            generation?: number;
            summary?: components["schemas"]["Payload"];
            progress: {
                [key: string]: unknown;
            };
            waiting_on: components["schemas"]["Wait"][];
        };
        /** @description A flow without its payloads. */
        FlowSummary: {
            id: string;
            definition: string;
            /** Format: int32 */
            version: number;
            status: components["schemas"]["FlowStatus"];
            labels: components["schemas"]["Labels"];
            parent: string | null;
            /** Format: int32 */
            replays: number;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            finished_at: string | null;
            /** @description Only the category, the step and the first 256 bytes of the message. */
            error?: components["schemas"]["Failure"] | null;
            /** @description The first three waits, with 256 bytes of each detail. */
            waiting_on?: components["schemas"]["Wait"][];
        };
        /**
         * @description The filters of a list of flows, as an object. A flow must pass every one. A member that is null, empty or `false`
         *     is refused, and so is a filter with no member.
         * @example {
         *       "status": "failed",
         *       "error_category": "server_error",
         *       "step": "charge",
         *       "labels": {
         *         "tenant": "acme"
         *       }
         *     }
         */
        FlowFilter: {
            status?: components["schemas"]["FlowStatus"];
            live?: boolean;
            definition?: string;
            /** Format: int32 */
            version?: number;
            labels?: components["schemas"]["Labels"];
            parent?: string;
            id_prefix?: string;
            id_contains?: string;
            error_category?: string;
            step?: string;
            waiting?: string;
            activity?: string;
            blocked_by?: string;
            /** Format: date-time */
            created_after?: string;
            /** Format: date-time */
            created_before?: string;
            /** Format: date-time */
            finished_after?: string;
            /** Format: date-time */
            finished_before?: string;
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "group": {
         *             "error_category": "server_error",
         *             "step": "charge"
         *           },
         *           "count": 49712
         *         }
         *       ],
         *       "total": 49712,
         *       "exact": true
         *     }
         */
        FlowCounts: {
            /** @description The 1,000 largest groups, largest first. A flow with several waits is in the group of each. */
            items: components["schemas"]["FlowCount"][];
            /**
             * Format: int64
             * @description Each flow counts once.
             */
            total: number;
            /** @description If false, there may be more flows or groups than these. */
            exact: boolean;
        };
        FlowCount: {
            group: components["schemas"]["FlowGroup"];
            /** Format: int64 */
            count: number;
        };
        /** @description It has the members that `group_by` named. One is null for flows that have no error, or no wait. */
        FlowGroup: {
            status?: components["schemas"]["FlowStatus"];
            definition?: string;
            version?: number;
            error_category?: string | null;
            /** @description Without item and iteration numbers. Empty for the flow as a whole. */
            step?: string | null;
            waiting?: string | null;
        };
        /** @description Each list but `buckets` has at most 50 items, the largest first. */
        Stats: {
            /**
             * Format: date-time
             * @description When the figures were gathered.
             */
            at: string;
            /**
             * Format: date-time
             * @description The beginning of the first bucket.
             */
            from: string;
            /** Format: int64 */
            bucket_ms: number;
            /** @description If false, some figures may be too low. */
            exact: boolean;
            total: components["schemas"]["Tally"];
            /** @description All of them, oldest first. */
            buckets: components["schemas"]["StatsBucket"][];
            definitions: components["schemas"]["DefinitionStats"][];
            /** @description The flows that failed after `from` and have not been replayed. */
            failures: components["schemas"]["FailureCause"][];
            /**
             * Format: int64
             * @description Running and paused flows.
             */
            live: number;
            /** @description Live flows by what they wait for. */
            waiting: components["schemas"]["WaitingFlows"][];
            /** @description Tasks by activity and reason. */
            backlog: components["schemas"]["TaskBacklog"][];
            /** @description Activities with tasks that no worker has asked for in the last minute. */
            no_worker: components["schemas"]["UnservedActivity"][];
            deliveries: components["schemas"]["FailingDeliveries"];
            /** @description Schedules that are not paused, and whose latest tick started no flow. */
            failing_schedules: components["schemas"]["FailingSchedule"][];
        };
        /** @description Starts and endings. A flow that is replayed ends more than once. */
        Tally: {
            /** Format: int64 */
            started: number;
            /** Format: int64 */
            completed: number;
            /** Format: int64 */
            failed: number;
            /** Format: int64 */
            cancelled: number;
            duration_ms: components["schemas"]["Durations"] | null;
        };
        /** @description From start to end, of the flows that completed. A percentile is usually within 20%. */
        Durations: {
            /** Format: int64 */
            mean: number;
            /** Format: int64 */
            p50: number;
            /** Format: int64 */
            p95: number;
            /** Format: int64 */
            p99: number;
        };
        /** @description The tally of the `bucket_ms` that begin at `at`. */
        StatsBucket: {
            /** Format: date-time */
            at: string;
            /** Format: int64 */
            started: number;
            /** Format: int64 */
            completed: number;
            /** Format: int64 */
            failed: number;
            /** Format: int64 */
            cancelled: number;
            duration_ms: components["schemas"]["Durations"] | null;
        };
        /** @description The tally of one definition. */
        DefinitionStats: {
            definition: string;
            /** Format: int64 */
            started: number;
            /** Format: int64 */
            completed: number;
            /** Format: int64 */
            failed: number;
            /** Format: int64 */
            cancelled: number;
            duration_ms: components["schemas"]["Durations"] | null;
            /** @description Only those that are not empty. */
            buckets: components["schemas"]["StatsBucket"][];
        };
        FailureCause: {
            definition: string;
            error_category: string;
            step: string;
            /** Format: int64 */
            count: number;
        };
        WaitingFlows: {
            /** @description As in `waiting_on`. */
            reason: string;
            /** Format: int64 */
            count: number;
        };
        TaskBacklog: {
            /** @description Empty for steps and flows that wait for limits of their own. */
            activity: string;
            /** @description As in `waiting_on`, so it may be `running`. */
            reason: string;
            /** Format: int64 */
            count: number;
            /**
             * Format: date-time
             * @description Of the oldest.
             */
            since: string;
        };
        UnservedActivity: {
            activity: string;
            /**
             * Format: int64
             * @description Its tasks that wait.
             */
            count: number;
            /**
             * Format: date-time
             * @description Of the oldest.
             */
            since: string;
        };
        FailingDeliveries: {
            /**
             * Format: int64
             * @description Given up, and not resent.
             */
            failed: number;
            /**
             * Format: int64
             * @description Pending after a failed attempt.
             */
            retrying: number;
        };
        FailingSchedule: {
            name: string;
            error: components["schemas"]["TickRefusal"];
        };
        FlowList: {
            items: components["schemas"]["FlowSummary"][];
            next_cursor: string | null;
        };
        /**
         * @description A step that goes well has one entry, `step_completed`. The members that an entry does not need are left out.
         * @example {
         *       "seq": 2,
         *       "type": "step_completed",
         *       "step": "ship",
         *       "at": "2027-03-14T07:30:02Z",
         *       "started_at": "2027-03-14T07:30:01Z",
         *       "attempt": 1,
         *       "worker": "warehouse-1",
         *       "input": {
         *         "total": 1999
         *       },
         *       "output": {
         *         "tracking": "1Z999"
         *       }
         *     }
         */
        HistoryEntry: {
            /**
             * Format: int64
             * @description Rises by one. As `cursor`, it asks for the entries that follow.
             */
            seq: number;
            /**
             * @description `flow_migrated` and `step_mended` appear only in a flow that somebody has moved or mended.
             * @enum {string}
             */
            type: "flow_started" | "flow_paused" | "flow_resumed" | "flow_replayed" | "cancel_requested" | "flow_completed" | "flow_failed" | "flow_cancelled" | "step_completed" | "step_failed" | "step_skipped" | "step_cancelled" | "attempt_failed" | "task_reclaimed" | "task_deferred" | "task_suspended" | "checkpoint_saved" | "step_compensated" | "compensation_failed" | "signal_received" | "soft_budget_reached" | "flow_migrated" | "step_mended";
            /** @description The step's path, such as `rows[17].store`. Empty for the flow itself. */
            step: string;
            /** Format: date-time */
            at: string;
            /**
             * Format: date-time
             * @description When the attempt was claimed, or else when the step began.
             */
            started_at?: string;
            /**
             * Format: date-time
             * @description When the retry or the deferred task is due.
             */
            until?: string;
            attempt?: number;
            /** @description The step's deferrals so far. Only the first few have entries. */
            deferrals?: number;
            worker?: string;
            /** @description The signal, checkpoint or budget, or the child's id. */
            name?: string;
            /** @description Of the budget. */
            dimension?: string;
            /** @description The name of the API key that migrated the flow, replayed it or mended the step. */
            key?: string;
            /**
             * Format: int32
             * @description With `flow_migrated`.
             */
            from_version?: number;
            /**
             * Format: int32
             * @description With `flow_migrated`.
             */
            version?: number;
            /** @description The `http` step's reply held a secret, which became `[secret]`. */
            masked?: boolean;
            /** @description Why the step's `retry_if` could not be worked out, so that this attempt was not retried. */
            retry_if_error?: string;
            input?: components["schemas"]["Payload"];
            output?: components["schemas"]["Payload"];
            error?: components["schemas"]["Failure"];
        };
        HistoryList: {
            items: components["schemas"]["HistoryEntry"][];
            next_cursor: string | null;
        };
        /**
         * @example {
         *       "force": true
         *     }
         */
        Cancel: {
            /**
             * @description Skip compensation, or abandon it.
             * @default false
             */
            force?: boolean;
        };
        /**
         * @example {
         *       "from": "start"
         *     }
         * @example {
         *       "version": 4,
         *       "outputs": {
         *         "charge": {
         *           "id": "ch_1"
         *         }
         *       }
         *     }
         */
        Replay: {
            /**
             * @description Run every step again.
             * @enum {string}
             */
            from?: "start";
            /** @description The path of a step to run again, with all after it. */
            from_step?: string;
            /**
             * Format: int32
             * @description Replay on this version. By default, the flow's own.
             */
            version?: number;
            outputs?: components["schemas"]["StepOutputs"];
        };
        /** @description By path, up to 10,000 failed steps that count as having succeeded with these values. */
        StepOutputs: {
            [key: string]: components["schemas"]["Payload"];
        };
        /**
         * @example {
         *       "steps": [
         *         "rows[17].store",
         *         "invoice"
         *       ],
         *       "total": 2
         *     }
         */
        ReplayPlan: {
            /** @description The paths of the first 1,000 steps that have run and would run again. Steps that hold others are left out. */
            steps: string[];
            total: number;
            /** @description Steps of a newer version that would not run. */
            passed_over?: string[];
        };
        /**
         * @example {
         *       "version": 4,
         *       "dry_run": true
         *     }
         */
        Migration: {
            /**
             * Format: int32
             * @description By default, the newest.
             */
            version?: number;
            /**
             * @description Answer or refuse in the same way, and change nothing.
             * @default false
             */
            dry_run?: boolean;
        };
        /** @description One reason why a flow cannot move to a version. */
        StepProblem: {
            /** @description The step's path. Empty for the flow's input or output. */
            step: string;
            detail: string;
        };
        /**
         * @example {
         *       "output": {
         *         "id": "ch_1"
         *       },
         *       "compensate": true
         *     }
         */
        StepCompletion: {
            output?: components["schemas"]["Payload"];
            /**
             * @description Compensate the step if the flow is abandoned, even if no attempt took effect.
             * @default false
             */
            compensate?: boolean;
        };
        /**
         * @example {
         *       "category": "declined",
         *       "message": "The customer withdrew the order."
         *     }
         */
        StepFailure: {
            /** @default manual */
            category?: string;
            message?: string;
        };
        /**
         * @description `retry` ends backoffs and deferrals now. `resend` sends the flows' failed and pending deliveries again.
         * @enum {string}
         */
        OperationAction: "replay" | "cancel" | "pause" | "resume" | "signal" | "migrate" | "retry" | "delete" | "resend";
        /** @enum {string} */
        OperationStatus: "running" | "completed" | "cancelled";
        /** @description The body of the call for one flow: a `Replay`, a `Cancel` or a `Migration`, or else `SignalOptions`. The other actions take none. */
        OperationOptions: {
            [key: string]: unknown;
        };
        SignalOptions: {
            name: string;
            payload?: components["schemas"]["Payload"];
        };
        /**
         * @description Give `filter` or `ids`.
         * @example {
         *       "action": "replay",
         *       "filter": {
         *         "status": "failed",
         *         "definition": "order",
         *         "step": "charge"
         *       },
         *       "per_second": 200
         *     }
         */
        NewOperation: {
            action: components["schemas"]["OperationAction"];
            filter?: components["schemas"]["FlowFilter"];
            /** @description An id that no flow has counts as failed. */
            ids?: string[];
            options?: components["schemas"]["OperationOptions"];
            /**
             * Format: double
             * @description The most flows to act on in a second. By default, no limit.
             */
            per_second?: number;
            /**
             * @description Change nothing, and count what would be done, skipped and refused.
             * @default false
             */
            dry_run?: boolean;
        };
        Operation: {
            id: string;
            action: components["schemas"]["OperationAction"];
            status: components["schemas"]["OperationStatus"];
            filter?: components["schemas"]["FlowFilter"];
            options?: components["schemas"]["OperationOptions"];
            /** Format: double */
            per_second?: number;
            dry_run: boolean;
            /** @description The set is not fixed yet, so `total` may still grow. */
            selecting: boolean;
            /**
             * Format: int64
             * @description The flows in the set. Once it has completed, the sum of the next three.
             */
            total: number;
            /** Format: int64 */
            done: number;
            /**
             * Format: int64
             * @description They no longer fitted, or there was nothing to do.
             */
            skipped: number;
            /**
             * Format: int64
             * @description The action was refused.
             */
            failed: number;
            /** @description The first 100 that failed. */
            problems: components["schemas"]["OperationProblem"][];
            /** @description The name of the API key that asked. */
            key: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            finished_at: string | null;
        };
        /** @description Why an action was refused, as the call for one flow would have said. */
        OperationProblem: {
            flow_id: string;
            code: string;
            detail: string;
        };
        OperationList: {
            items: components["schemas"]["Operation"][];
            next_cursor: string | null;
        };
        /**
         * @example {
         *       "worker": "warehouse-1",
         *       "activities": [
         *         "ship-order"
         *       ],
         *       "max_tasks": 8,
         *       "wait_ms": 30000
         *     }
         */
        Claim: {
            /** @description A name for this worker, shown in history. */
            worker: string;
            /** @description The activities that it can run. */
            activities: string[];
            capabilities?: string[];
            locality?: string;
            isolation_level?: string;
            /**
             * @description Ask only for as many as you can start now. An answer holds at most 1,000.
             * @default 1
             */
            max_tasks?: number;
            /**
             * Format: int64
             * @description How long to wait for a first task. More than a minute counts as a minute.
             * @default 0
             */
            wait_ms?: number;
            /**
             * Format: int64
             * @default 30000
             */
            lease_ms?: number;
        };
        ClaimResult: {
            tasks: components["schemas"]["Task"][];
        };
        /**
         * @description With any reports, the claim follows them and does not wait. It may then miss a task that another process has only
         *     just queued, so keep a long poll open for the slots that stay free.
         * @example {
         *       "reports": [
         *         {
         *           "lease": "AZWTp1RwAAE",
         *           "complete": {
         *             "output": {
         *               "tracking": "1Z999"
         *             }
         *           }
         *         }
         *       ],
         *       "claim": {
         *         "worker": "warehouse-1",
         *         "activities": [
         *           "ship-order"
         *         ],
         *         "max_tasks": 1
         *       }
         *     }
         */
        Exchange: {
            /** @description Those on one lease have no order. */
            reports?: components["schemas"]["Report"][];
            claim?: components["schemas"]["Claim"];
            /** @description A random name for this request, which `unanswered` may give later. */
            id?: string;
            /** @description Earlier requests whose answers never came. If this process leased tasks for them, it hands those back at no cost. */
            unanswered?: string[];
        };
        /** @description A lease and exactly one other member, which is the body of the route of that name. */
        Report: {
            lease: string;
            heartbeat?: components["schemas"]["Heartbeat"];
            checkpoint?: components["schemas"]["NewCheckpoint"];
            complete?: components["schemas"]["Completion"];
            fail?: components["schemas"]["TaskFailure"];
            release?: components["schemas"]["Release"];
            defer?: components["schemas"]["Deferral"];
            await?: components["schemas"]["Await"];
        };
        ExchangeResult: {
            /** @description One for each report, in order. */
            results: components["schemas"]["ReportResult"][];
            tasks: components["schemas"]["Task"][];
        };
        /**
         * @description What the report's own route would have answered. A 503 with the code `busy` says that the report would have held up
         *     the others: send it again by itself.
         */
        ReportResult: {
            status: number;
            /**
             * Format: int64
             * @description For a heartbeat. Count it from before you sent the request.
             */
            lease_ms?: number;
            checkpoint?: components["schemas"]["Checkpoint"];
            problem?: components["schemas"]["Problem"];
        };
        /**
         * @example {
         *       "lease": "AZWTp1RwAAE",
         *       "lease_ms": 30000,
         *       "flow_id": "order:1042",
         *       "step": "ship",
         *       "activity": "ship-order",
         *       "input": {
         *         "total": 1999
         *       },
         *       "attempt": 1,
         *       "tier": null,
         *       "idempotency_key": "8f14e45fceea167a",
         *       "labels": {
         *         "tenant": "acme"
         *       },
         *       "timeout_at": null,
         *       "checkpoints": {}
         *     }
         */
        Task: {
            /** @description Safe to put in a URL as it is. */
            lease: string;
            /**
             * Format: int64
             * @description Count it from before you sent the claim.
             */
            lease_ms: number;
            flow_id: string;
            step: string;
            activity: string;
            input: components["schemas"]["Payload"];
            /** @description From 1. Only a retry or a fallback raises it. */
            attempt: number;
            tier: components["schemas"]["Tier"];
            /** @description The same on every attempt of this step. */
            idempotency_key: string;
            labels: components["schemas"]["Labels"];
            /**
             * Format: date-time
             * @description When this attempt times out.
             */
            timeout_at: string | null;
            checkpoints: {
                [key: string]: components["schemas"]["Checkpoint"];
            };
            /** @description The trace context: the attempt's span, or the start's if the server exports no spans. */
            traceparent?: string;
            /** @description The vendors' part of that context. */
            tracestate?: string;
        };
        /**
         * @description A saved value, or the failure of an awaited step.
         * @example {
         *       "value": {
         *         "page": 7
         *       }
         *     }
         */
        Checkpoint: {
            value?: components["schemas"]["Payload"];
            error?: components["schemas"]["Failure"];
            /** @description Only in the answer to a save. A budget of the task is spent, so release the task before it spends more. */
            budget_spent?: boolean;
        };
        /**
         * @example {
         *       "progress": {
         *         "done": 40,
         *         "total": 100
         *       },
         *       "usage": {
         *         "tokens": 812
         *       }
         *     }
         */
        Heartbeat: {
            progress?: components["schemas"]["Payload"];
            usage?: components["schemas"]["Usage"];
        };
        /**
         * @example {
         *       "lease_ms": 30000
         *     }
         */
        Renewal: {
            /**
             * Format: int64
             * @description Count it from before you sent the heartbeat.
             */
            lease_ms: number;
        };
        /**
         * @example {
         *       "output": {
         *         "tracking": "1Z999"
         *       }
         *     }
         */
        Completion: {
            output?: components["schemas"]["Payload"];
            usage?: components["schemas"]["Usage"];
        };
        /**
         * @example {
         *       "message": "no such address",
         *       "category": "bad_address",
         *       "retryable": false
         *     }
         */
        TaskFailure: {
            message: string;
            /** @default application */
            category?: string;
            /** @default true */
            retryable?: boolean;
            /**
             * @description Whether this attempt may have done its work. If so, the step is compensated and a replay keeps its idempotency key.
             *     By default that holds for the categories `timeout`, `network`, `server_error`, `too_large`, `invalid_output` and `panic`.
             */
            may_have_taken_effect?: boolean;
            details?: components["schemas"]["Payload"];
            usage?: components["schemas"]["Usage"];
        };
        Release: {
            usage?: components["schemas"]["Usage"];
        };
        /**
         * @example {
         *       "delay_ms": 5000,
         *       "hold_limits": true
         *     }
         */
        Deferral: {
            /**
             * Format: int64
             * @description More than a day counts as a day.
             */
            delay_ms: number;
            /**
             * @description Also hold back the task's limit keys for that long.
             * @default false
             */
            hold_limits?: boolean;
            usage?: components["schemas"]["Usage"];
        };
        /**
         * @example {
         *       "name": "fetch",
         *       "value": {
         *         "page": 7
         *       }
         *     }
         */
        NewCheckpoint: {
            name: string;
            value?: components["schemas"]["Payload"];
            usage?: components["schemas"]["Usage"];
        };
        /**
         * @example {
         *       "steps": [
         *         {
         *           "name": "paid",
         *           "wait": {
         *             "signal": "paid"
         *           }
         *         },
         *         {
         *           "name": "late",
         *           "sleep": "3d"
         *         }
         *       ],
         *       "need": "any"
         *     }
         */
        Await: {
            /** @description Steps of the definition language, taken literally. Only the `if` of a wait for an event is a template, over `event` and the wait's `vars`. They also have the kinds `signal_url` and `continue_as_new`, and `secrets` in a request. */
            steps: {
                [key: string]: unknown;
            }[];
            /**
             * @default all
             * @enum {string}
             */
            need?: "all" | "any";
            usage?: components["schemas"]["Usage"];
        };
        /**
         * @example {
         *       "seq": 1,
         *       "frames": [
         *         "Hel",
         *         "lo"
         *       ]
         *     }
         */
        Frames: {
            /**
             * Format: int64
             * @description Numbers this lease's calls, rising, so that a repeat adds nothing.
             */
            seq: number;
            /** @description At most 64 KiB each. */
            frames: components["schemas"]["Payload"][];
        };
        /**
         * @example {
         *       "name": "warehouse-1",
         *       "built_in": false,
         *       "activities": [
         *         "ship-order"
         *       ],
         *       "capabilities": [],
         *       "locality": "",
         *       "isolation_level": "",
         *       "running": 3,
         *       "seen_at": "2027-03-14T07:30:00Z"
         *     }
         */
        Worker: {
            name: string;
            /** @description Whether it is Sluice's own worker process. */
            built_in: boolean;
            activities: string[];
            capabilities: string[];
            locality: string;
            isolation_level: string;
            /**
             * Format: int64
             * @description The tasks of this namespace that it holds.
             */
            running: number;
            /** Format: date-time */
            seen_at: string;
        };
        WorkerList: {
            items: components["schemas"]["Worker"][];
            next_cursor: string | null;
        };
        /** @description No window of `per_ms` holds more than `count` admissions. */
        Rate: {
            /** Format: int64 */
            count: number;
            /** Format: int64 */
            per_ms: number;
        };
        /**
         * @description After `failures` retryable failures within `per_ms`, a key's tasks wait. Once `open_ms` has passed, one goes as a
         *     probe. A retryable failure of that opens the breaker again, and any other result closes it.
         * @example {
         *       "failures": 5,
         *       "per_ms": 60000,
         *       "open_ms": 30000
         *     }
         */
        Breaker: {
            /** Format: int64 */
            failures: number;
            /** Format: int64 */
            per_ms: number;
            /** Format: int64 */
            open_ms: number;
        };
        /**
         * @example {
         *       "key": "acme"
         *     }
         */
        LimitRelease: {
            /** @description Absent for the empty key, which a step has if it names none. */
            key?: string;
        };
        BlockedKey: {
            /** @enum {string} */
            type: "budget" | "breaker";
            /** @description Of the budget or the limit. */
            name: string;
            key: string;
            detail: string;
            /**
             * Format: date-time
             * @description When the budget resets or a probe may go, if that is known.
             */
            until?: string;
        };
        BlockedKeyList: {
            items: components["schemas"]["BlockedKey"][];
            next_cursor: string | null;
        };
        LimitFigures: {
            /** Format: int64 */
            concurrency?: number;
            rate?: components["schemas"]["Rate"];
            breaker?: components["schemas"]["Breaker"];
        };
        /**
         * @description At least one of `concurrency`, `rate` and `breaker`. They apply to each key separately.
         * @example {
         *       "concurrency": 5,
         *       "rate": {
         *         "count": 100,
         *         "per_ms": 60000
         *       },
         *       "overrides": {
         *         "acme": {
         *           "concurrency": 20
         *         }
         *       }
         *     }
         */
        LimitSpec: {
            /**
             * Format: int64
             * @description 0 holds everything.
             */
            concurrency?: number;
            rate?: components["schemas"]["Rate"];
            breaker?: components["schemas"]["Breaker"];
            /** @description Keys with figures of their own. */
            overrides?: {
                [key: string]: components["schemas"]["LimitFigures"];
            };
        };
        /**
         * @example {
         *       "name": "warehouse",
         *       "concurrency": 5,
         *       "in_use": 5,
         *       "waiting": 12,
         *       "keys": [
         *         {
         *           "key": "acme",
         *           "in_use": 5,
         *           "waiting": 12,
         *           "admitted": 0
         *         }
         *       ],
         *       "more_keys": false,
         *       "updated_at": "2027-03-14T07:30:00Z"
         *     }
         */
        Limit: {
            name: string;
            /** Format: int64 */
            concurrency?: number;
            rate?: components["schemas"]["Rate"];
            breaker?: components["schemas"]["Breaker"];
            overrides?: {
                [key: string]: components["schemas"]["LimitFigures"];
            };
            /**
             * Format: int64
             * @description Slots held.
             */
            in_use: number;
            /**
             * Format: int64
             * @description Tasks held back.
             */
            waiting: number;
            /** @description Up to 100: those with open breakers, then those held back, then the busiest. */
            keys: components["schemas"]["LimitUse"][];
            more_keys: boolean;
            /** @description While `more_keys`: pass it as `cursor` for the next keys. */
            next_cursor?: string;
            /**
             * Format: int64
             * @description How many keys have one. Absent if none has.
             */
            open_breakers?: number;
            /** Format: date-time */
            updated_at: string;
            /** @description The `ETag` header's value, for `If-Match`. */
            etag?: string;
        };
        LimitUse: {
            key: string;
            /** Format: int64 */
            in_use: number;
            /** Format: int64 */
            waiting: number;
            /**
             * Format: int64
             * @description Within the rate's current window.
             */
            admitted: number;
            /**
             * Format: date-time
             * @description While a `Retry-After` or `hold_limits` holds the key back.
             */
            held_until?: string;
            /**
             * @description Absent while it is closed. `half_open`: a probe is under way, or the next task will be one.
             * @enum {string}
             */
            breaker?: "open" | "half_open";
            /**
             * Format: date-time
             * @description While it is `open`: when a probe may go.
             */
            probe_at?: string;
        };
        LimitList: {
            items: components["schemas"]["Limit"][];
            next_cursor: string | null;
        };
        BudgetLevels: {
            /**
             * Format: double
             * @description From here no new task is admitted. Running tasks can overshoot.
             */
            hard?: number;
            /**
             * Format: double
             * @description Raises a metric and a history event.
             */
            soft?: number;
        };
        /**
         * @example {
         *       "dimensions": {
         *         "tokens": {
         *           "hard": 1000000,
         *           "soft": 800000
         *         }
         *       },
         *       "reset_every_ms": 86400000,
         *       "on_exhausted": "defer"
         *     }
         */
        BudgetSpec: {
            dimensions: {
                [key: string]: components["schemas"]["BudgetLevels"];
            };
            /**
             * Format: int64
             * @description Periods align to the epoch. Never if absent.
             */
            reset_every_ms?: number;
            /**
             * @default fail
             * @enum {string}
             */
            on_exhausted?: "fail" | "defer";
            /** @description Keys with levels of their own. */
            overrides?: {
                [key: string]: components["schemas"]["BudgetOverride"];
            };
        };
        BudgetOverride: {
            dimensions?: {
                [key: string]: components["schemas"]["BudgetLevels"];
            };
        };
        /**
         * @example {
         *       "name": "tokens",
         *       "dimensions": {
         *         "tokens": {
         *           "hard": 1000000
         *         }
         *       },
         *       "on_exhausted": "fail",
         *       "usage": {
         *         "tokens": 812
         *       },
         *       "waiting": 0,
         *       "keys": [
         *         {
         *           "key": "acme",
         *           "usage": {
         *             "tokens": 812
         *           },
         *           "waiting": 0,
         *           "exhausted": false
         *         }
         *       ],
         *       "more_keys": false,
         *       "updated_at": "2027-03-14T07:30:00Z"
         *     }
         */
        Budget: {
            name: string;
            dimensions: {
                [key: string]: components["schemas"]["BudgetLevels"];
            };
            /** Format: int64 */
            reset_every_ms?: number;
            on_exhausted: string;
            overrides?: {
                [key: string]: components["schemas"]["BudgetOverride"];
            };
            /** @description This period's, for the key asked for; by default the empty key. */
            usage: components["schemas"]["Usage"];
            /**
             * Format: int64
             * @description Tasks held back.
             */
            waiting: number;
            /** Format: date-time */
            resets_at?: string;
            /** @description Up to 100: those that are spent, then those with the most waiters. */
            keys: components["schemas"]["BudgetUse"][];
            more_keys: boolean;
            /** @description While `more_keys`: pass it as `cursor` for the next keys. */
            next_cursor?: string;
            /**
             * Format: int64
             * @description How many keys have used up a hard level. Absent if none has.
             */
            exhausted_keys?: number;
            /** Format: date-time */
            updated_at: string;
            /** @description The `ETag` header's value, for `If-Match`. */
            etag?: string;
        };
        BudgetUse: {
            key: string;
            usage: components["schemas"]["Usage"];
            /** Format: int64 */
            waiting: number;
            exhausted: boolean;
        };
        BudgetList: {
            items: components["schemas"]["Budget"][];
            next_cursor: string | null;
        };
        ScheduledStart: {
            definition: string;
            /**
             * Format: int32
             * @description The newest at each tick if absent.
             */
            version?: number;
            input?: components["schemas"]["Payload"];
            input_type?: string;
            policy?: components["schemas"]["Policy"];
            webhook?: components["schemas"]["Webhook"];
            labels?: components["schemas"]["Labels"];
        };
        /**
         * @example {
         *       "cron": "30 2 * * *",
         *       "timezone": "Europe/Paris",
         *       "start": {
         *         "definition": "order"
         *       },
         *       "overlap": "skip"
         *     }
         */
        ScheduleSpec: {
            /** @description Five fields, or a macro such as `@daily`. */
            cron: string;
            /**
             * @description An IANA name.
             * @default UTC
             */
            timezone?: string;
            start: components["schemas"]["ScheduledStart"];
            /**
             * @description Whether a tick starts a flow while another of the schedule's flows is live.
             * @default allow
             * @enum {string}
             */
            overlap?: "allow" | "skip";
            /**
             * @description Which missed ticks to run after downtime. `all` is the last 1,000 at most.
             * @default latest
             * @enum {string}
             */
            catch_up?: "latest" | "all" | "none";
            /** @default false */
            paused?: boolean;
        };
        Schedule: {
            name: string;
            cron: string;
            timezone: string;
            start: components["schemas"]["ScheduledStart"];
            overlap: string;
            catch_up: string;
            paused: boolean;
            /** Format: date-time */
            next_at: string | null;
            /** Format: date-time */
            last_at: string | null;
            /** @description The latest flow that it started. */
            last_flow_id: string | null;
            last_error: components["schemas"]["TickRefusal"] | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            /** @description The `ETag` header's value, for `If-Match`. */
            etag?: string;
        };
        /** @description Why the latest tick started no flow. */
        TickRefusal: {
            /** Format: date-time */
            at: string;
            code: string;
            detail: string;
        };
        ScheduleList: {
            items: components["schemas"]["Schedule"][];
            next_cursor: string | null;
        };
        /**
         * @example {
         *       "cron": "0 9 * * mon-fri",
         *       "timezone": "Europe/Paris",
         *       "after": "2027-03-12T12:00:00Z",
         *       "count": 2
         *     }
         */
        Preview: {
            cron: string;
            /** @default UTC */
            timezone?: string;
            /**
             * Format: date-time
             * @description Now if absent.
             */
            after?: string;
            count?: number;
        };
        /**
         * @example {
         *       "times": [
         *         "2027-03-15T08:00:00Z",
         *         "2027-03-16T08:00:00Z"
         *       ]
         *     }
         */
        PreviewResult: {
            times: string[];
        };
        /**
         * @example {
         *       "value": "correct-horse"
         *     }
         */
        SecretValue: {
            value: string;
        };
        Secret: {
            name: string;
            /**
             * Format: int32
             * @description Rises with each put.
             */
            version: number;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            /** @description The `ETag` header's value, for `If-Match`. Not in a list. */
            etag?: string;
        };
        SecretList: {
            items: components["schemas"]["Secret"][];
            next_cursor: string | null;
        };
        /**
         * @example {
         *       "type": "oauth2_client_credentials",
         *       "token_url": "https://login.example/token",
         *       "client_id": "shop",
         *       "client_secret": "crm",
         *       "scopes": [
         *         "contacts.read"
         *       ]
         *     }
         */
        ConnectionSpec: {
            /** @enum {string} */
            type: "oauth2_client_credentials";
            /** @description The provider's token endpoint, which must pass the egress guard. */
            token_url: string;
            client_id: string;
            /** @description The name of the stored secret that holds the client's secret. */
            client_secret: string;
            /**
             * @description Where the id and the secret go. If absent, `basic` is tried, and then `body` if that is refused.
             * @enum {string}
             */
            client_auth?: "basic" | "body";
            scopes?: string[];
            /** @description Further fields of the token request, such as `audience`. */
            params?: {
                [key: string]: string;
            };
        };
        Connection: {
            name: string;
            type: string;
            /** @description The provider's token endpoint, which must pass the egress guard. */
            token_url: string;
            client_id: string;
            /** @description The name of the stored secret that holds the client's secret. */
            client_secret: string;
            /**
             * @description Where the id and the secret go. If absent, `basic` is tried, and then `body` if that is refused.
             * @enum {string}
             */
            client_auth?: "basic" | "body";
            scopes?: string[];
            /** @description Further fields of the token request, such as `audience`. */
            params?: {
                [key: string]: string;
            };
            /**
             * Format: date-time
             * @description Of the latest token. Null until a step has needed one.
             */
            token_expires_at: string | null;
            last_error: components["schemas"]["TokenError"] | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            /** @description The `ETag` header's value, for `If-Match`. */
            etag?: string;
        };
        /** @description Why the latest request for a token failed. One that succeeds clears it. */
        TokenError: {
            /** Format: date-time */
            at: string;
            category: string;
            message: string;
            retryable: boolean;
        };
        ConnectionList: {
            items: components["schemas"]["Connection"][];
            next_cursor: string | null;
        };
        /**
         * @description In the order of a rotation. `single`: every process has one key. `adding`: some have a new one as their previous key.
         *     `added`: all have. `swapping`: some have it as their secret key. `encrypting`: all have, and secrets are being
         *     encrypted again. `rotated`: the old key may go.
         * @enum {string}
         */
        SecretKeyState: "single" | "adding" | "added" | "swapping" | "encrypting" | "rotated";
        SecretKeyStatus: {
            state: components["schemas"]["SecretKeyState"];
            /** @description What to do next. */
            detail: string;
            /** @description Whether the state is `rotated`. */
            previous_key_may_go: boolean;
            /** @description The key that secrets are encrypted with. */
            key_id: string;
            /**
             * Format: date-time
             * @description When that key replaced another.
             */
            rotated_at: string | null;
            /**
             * Format: int64
             * @description How many the latest rotation has encrypted again.
             */
            secrets_encrypted: number;
            /**
             * Format: int64
             * @description How many it could decrypt with neither key. The log names them.
             */
            secrets_unreadable: number;
            /**
             * Format: int64
             * @description In the state `rotated`: the live flows from before `rotated_at`, whose URLs may need the old key. Counted to 10,000.
             */
            older_live_flows: number;
            /** @description Those seen in the last 10 s, up to 1,000. */
            processes: components["schemas"]["ProcessKeys"][];
            /**
             * Format: int64
             * @description These cannot rotate, so a rotation waits for them to end. Those behind a pooler are not seen.
             */
            first_release_processes: number;
        };
        /** @description A running api or worker. */
        ProcessKeys: {
            /** @description Its host and process id. */
            name: string;
            /**
             * @example api
             * @example worker
             */
            program: string;
            /** @description Its `SLUICE_SECRET_KEY`. */
            key_id: string;
            /** @description Its `SLUICE_PREVIOUS_SECRET_KEY`, if it has one. */
            previous_key_id?: string;
            /** Format: date-time */
            seen_at: string;
        };
        /** @enum {string} */
        DeliveryStatus: "pending" | "delivered" | "failed";
        /** @description One webhook message, with all its attempts. */
        Delivery: {
            id: string;
            flow_id: string;
            /** @example flow.completed */
            type: string;
            /**
             * Format: int32
             * @description Which of the flow's endings it announces.
             */
            replays: number;
            url: string;
            status: components["schemas"]["DeliveryStatus"];
            /** @description The latest 50, oldest first. */
            attempts: components["schemas"]["DeliveryAttempt"][];
            /** Format: date-time */
            next_attempt_at: string | null;
            /** Format: date-time */
            created_at: string;
        };
        DeliveryAttempt: {
            /** Format: date-time */
            at: string;
            /** Format: int64 */
            duration_ms: number;
            /** @description The receiver's HTTP status, if it answered. */
            status?: number;
            /** @description Why it did not count. */
            error?: string;
            /** @description The start of a refusal's reply. */
            body?: string;
        };
        DeliveryList: {
            items: components["schemas"]["Delivery"][];
            next_cursor: string | null;
        };
        /**
         * @example {
         *       "secret": "whsec_ZXhhbXBsZSBvbmx5"
         *     }
         */
        WebhookSecret: {
            secret: string;
        };
        /**
         * @example {
         *       "name": "payment.succeeded",
         *       "key": "1042",
         *       "data": {
         *         "cents": 1999
         *       },
         *       "id": "payment:77"
         *     }
         */
        NewEvent: {
            /** @description ASCII letters, digits, `_`, `-` and `.`. It may not begin with `flow.`. */
            name: string;
            /** @description What it is about, in up to 512 bytes. */
            key?: string;
            data?: components["schemas"]["Payload"];
            /** @description Makes a repeat harmless, for at least 7 days. It follows the rules of flow ids. */
            id?: string;
        };
        /**
         * @example {
         *       "events": [
         *         {
         *           "name": "page.viewed",
         *           "key": "ada"
         *         },
         *         {
         *           "name": "page.viewed",
         *           "key": "grace"
         *         }
         *       ]
         *     }
         */
        EventBatch: {
            events: components["schemas"]["NewEvent"][];
        };
        PublishedEvent: {
            id: string;
            name: string;
            key: string;
            data: components["schemas"]["Payload"];
            /** Format: date-time */
            at: string;
        };
        EventList: {
            items: components["schemas"]["PublishedEvent"][];
            next_cursor: string | null;
        };
        /** @description An event with what it did. */
        EventDetail: {
            id: string;
            name: string;
            key: string;
            data: components["schemas"]["Payload"];
            /** Format: date-time */
            at: string;
            /** @description Up to 100 of each kind. */
            effects: components["schemas"]["EventEffect"][];
            /** @description All of its effects, by kind. */
            effect_counts: {
                [key: string]: number;
            };
            /**
             * Format: int64
             * @description How many triggers have yet to handle it.
             */
            pending_triggers: number;
        };
        EventEffect: {
            /** @enum {string} */
            kind: "started" | "woke" | "collected" | "skipped" | "failed";
            /** @description Empty for `woke`. */
            trigger: string;
            /** @description The flow that it started or woke, or that was in the way. Empty for none. */
            flow_id: string;
            /** @description Why, or for `woke` the step. */
            detail: string;
        };
        /** @description Why a trigger last started no flow, or a source last stored no event. */
        EventRefusal: {
            /** Format: date-time */
            at: string;
            code: string;
            detail: string;
        };
        /**
         * @example {
         *       "event": "github.push",
         *       "key": "${event.data.repository.full_name}",
         *       "start": {
         *         "definition": "order"
         *       },
         *       "overlap": "cancel"
         *     }
         */
        TriggerSpec: {
            /** @description A name, or a prefix that ends in `*`. */
            event: string;
            /** @description A template over `event`. True if absent. */
            if?: string | boolean;
            /** @description A template for what `window` and `overlap` go by. The event's key if absent. */
            key?: string;
            start: components["schemas"]["TriggerStart"];
            window?: components["schemas"]["TriggerWindow"];
            /**
             * @description While the last flow for the key is live: start another, skip the new one, or cancel the old one.
             * @default allow
             * @enum {string}
             */
            overlap?: "allow" | "skip" | "cancel";
            /** @default false */
            paused?: boolean;
        };
        /** @description A start whose `id`, `input` and `labels` are templates over `event`, and with a window `events`. */
        TriggerStart: {
            /** @description Generated if absent. */
            id?: string;
            definition: string;
            /**
             * Format: int32
             * @description The newest at each start if absent.
             */
            version?: number;
            input?: components["schemas"]["Payload"];
            input_type?: string;
            policy?: components["schemas"]["Policy"];
            webhook?: components["schemas"]["Webhook"];
            labels?: components["schemas"]["Labels"];
        };
        /** @description Collects a key's events for one flow. It needs at least one of the two times. */
        TriggerWindow: {
            /**
             * Format: int64
             * @description It closes after this long with no event.
             */
            quiet_ms?: number;
            /**
             * Format: int64
             * @description It closes this long after its first event.
             */
            max_wait_ms?: number;
            /**
             * Format: int32
             * @description It closes with this many events.
             * @default 1000
             */
            max_size?: number;
        };
        Trigger: {
            name: string;
            /** @description A name, or a prefix that ends in `*`. */
            event: string;
            /** @description A template over `event`. True if absent. */
            if?: string | boolean;
            /** @description A template for what `window` and `overlap` go by. The event's key if absent. */
            key?: string;
            start: components["schemas"]["TriggerStart"];
            window?: components["schemas"]["TriggerWindow"];
            overlap: string;
            paused: boolean;
            last_error: components["schemas"]["EventRefusal"] | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            /** @description The `ETag` header's value, for `If-Match`. */
            etag?: string;
        };
        TriggerList: {
            items: components["schemas"]["Trigger"][];
            next_cursor: string | null;
        };
        /** @description The events of one key that a trigger has collected for a flow. */
        OpenWindow: {
            key: string;
            /**
             * Format: int32
             * @description How many events it holds.
             */
            size: number;
            /**
             * Format: date-time
             * @description When its first event was published.
             */
            opened_at: string;
            /**
             * Format: date-time
             * @description When it starts its flow if no more events come. Null while it waits for an earlier flow of its key.
             */
            due_at: string | null;
        };
        OpenWindowList: {
            items: components["schemas"]["OpenWindow"][];
            next_cursor: string | null;
        };
        /**
         * @example {
         *       "verify": "none",
         *       "event": {
         *         "name": "form.sent",
         *         "key": "${body.email}"
         *       }
         *     }
         */
        SourceSpec: {
            /** @enum {string} */
            verify: "github" | "stripe" | "slack" | "standard" | "hmac" | "none";
            /** @description The name of the stored secret that the sender signs with. */
            secret?: string;
            /** @description For `hmac`: the header that holds the signature. */
            header?: string;
            /**
             * @description For `hmac`; `sha256` if absent.
             * @enum {string}
             */
            algorithm?: "sha1" | "sha256" | "sha512";
            /**
             * @description For `hmac`; `hex` if absent.
             * @enum {string}
             */
            encoding?: "hex" | "base64";
            /** @description For `hmac`: what comes before the signature, such as `sha256=`. */
            prefix?: string;
            event?: components["schemas"]["SourceEvent"];
        };
        /** @description Templates over `body`, `headers` and `query`, in place of what `verify` gives. */
        SourceEvent: {
            name?: string;
            key?: string;
            /** @description It is stored after the source's name and a colon. */
            id?: string;
        };
        Source: {
            name: string;
            /** @description Give this to the sender. */
            url: string;
            verify: string;
            /** @description The name of the stored secret that the sender signs with. */
            secret?: string;
            /** @description For `hmac`: the header that holds the signature. */
            header?: string;
            /**
             * @description For `hmac`; `sha256` if absent.
             * @enum {string}
             */
            algorithm?: "sha1" | "sha256" | "sha512";
            /**
             * @description For `hmac`; `hex` if absent.
             * @enum {string}
             */
            encoding?: "hex" | "base64";
            /** @description For `hmac`: what comes before the signature, such as `sha256=`. */
            prefix?: string;
            event?: components["schemas"]["SourceEvent"];
            last_refusal: components["schemas"]["EventRefusal"] | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            /** @description The `ETag` header's value, for `If-Match`. */
            etag?: string;
        };
        SourceList: {
            items: components["schemas"]["Source"][];
            next_cursor: string | null;
        };
        SourceReceipt: {
            /** @description The event's id. */
            id?: string;
            /** @description In place of `id`, the answer to Slack's URL challenge. */
            challenge?: string;
        };
        /**
         * @description The body of a webhook.
         * @example {
         *       "type": "flow.completed",
         *       "timestamp": "2027-03-14T07:30:02Z",
         *       "data": {
         *         "id": "order:1042",
         *         "definition": "order",
         *         "version": 3,
         *         "status": "completed",
         *         "output": {
         *           "receipt": "r_1"
         *         },
         *         "error": null,
         *         "labels": {},
         *         "replays": 0
         *       }
         *     }
         */
        WebhookEvent: {
            /** @enum {string} */
            type: "flow.completed" | "flow.failed" | "flow.cancelled";
            /** Format: date-time */
            timestamp: string;
            data: components["schemas"]["Outcome"];
        };
        /** @description How a flow ended. */
        Outcome: {
            id: string;
            definition: string;
            /** Format: int32 */
            version: number;
            status: components["schemas"]["FlowStatus"];
            output: components["schemas"]["Payload"];
            error: components["schemas"]["Failure"] | null;
            /**
             * Format: int32
             * @description How many of the flow's compensations failed, up to 100. Absent if none did.
             */
            failed_compensations?: number;
            labels: components["schemas"]["Labels"];
            /** Format: int32 */
            replays: number;
            /** @description How many signals no wait had taken when it ended. Absent if none. */
            unread_signals?: number;
        };
        /** @enum {string} */
        Role: "read" | "start" | "work" | "admin";
        /**
         * @example {
         *       "namespace": "default",
         *       "key_name": "operator",
         *       "roles": [
         *         "admin"
         *       ],
         *       "operator": true
         *     }
         */
        Identity: {
            namespace: string;
            key_name: string;
            roles: components["schemas"]["Role"][];
            /** @description Whether this is the key in `SLUICE_API_KEY`. */
            operator: boolean;
        };
        /**
         * @example {
         *       "name": "staging"
         *     }
         */
        NewNamespace: {
            name: string;
        };
        CreatedNamespace: {
            name: string;
            key: string;
        };
        Namespace: {
            name: string;
            /** Format: date-time */
            created_at: string;
        };
        NamespaceList: {
            items: components["schemas"]["Namespace"][];
            next_cursor: string | null;
        };
        /**
         * @example {
         *       "at": "2027-03-14T07:30:00Z",
         *       "key": "ada",
         *       "action": "definition.put",
         *       "target": "order",
         *       "detail": {
         *         "version": 3
         *       }
         *     }
         */
        AuditEntry: {
            /** Format: date-time */
            at: string;
            /** @description The name of the API key that asked. */
            key: string;
            /** @description The kind of target, a dot and a verb. */
            action: string;
            /** @description The name or id of what was changed. */
            target: string;
            /** @description Such as a `version` or a `step`. Never a payload or a secret. */
            detail?: Record<string, unknown>;
        };
        AuditList: {
            items: components["schemas"]["AuditEntry"][];
            next_cursor: string | null;
        };
        /**
         * @example {
         *       "name": "checkout",
         *       "roles": [
         *         "start",
         *         "read"
         *       ]
         *     }
         */
        NewKey: {
            name: string;
            roles: components["schemas"]["Role"][];
            /** @description For the operator only. Lets back in a namespace that has lost its admin keys. */
            namespace?: string;
        };
        CreatedKey: {
            id: string;
            name: string;
            roles: components["schemas"]["Role"][];
            /** Format: date-time */
            created_at: string;
            key: string;
        };
        Key: {
            id: string;
            name: string;
            roles: components["schemas"]["Role"][];
            /** Format: date-time */
            created_at: string;
        };
        KeyList: {
            items: components["schemas"]["Key"][];
            next_cursor: string | null;
        };
    };
    responses: {
        /** @description `precondition_failed`: nothing was changed. A `PUT` of what is already stored is never refused for this. */
        PreconditionFailed: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description 400 `invalid_json`, 401 `unauthenticated`, 403 `forbidden`, 404 `not_found`, 413 `too_large`, 422 for a request
         *     that is well formed but wrong, or 503 with `Retry-After` when the database is away or the process is overloaded.
         */
        Problem: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description 404 for a URL that Sluice did not give out, 409 `flow_ended`, or another problem. A browser gets a page. */
        ProblemOrPage: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
                "text/html": string;
            };
        };
        /** @description `lease_lost`, with a `reason`. Nothing was written: stop working on the task. */
        LeaseLost: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description Server-sent events, each with JSON data. `frame` is `{step, attempt, data}`. `progress` is `{step, progress}`.
         *     `summary` is `{summary}`, as an `annotate` step last gave it.
         *     `reset` is `{step, attempt, keep}`: discard a step's frames after its first `keep`.
         *     `trimmed` and `lost` say that frames are missing. `end` is
         *     `{status, output, error}`, and closes the stream.
         */
        Events: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example id: 1
                 *     event: frame
                 *     data: {"step":"answer","attempt":1,"data":"Hel"}
                 */
                "text/event-stream": string;
            };
        };
    };
    parameters: {
        /** @example order */
        Name: string;
        /** @description A step's path, such as `rows[3].send`, as `waiting_on` shows it. */
        StepPath: string;
        /**
         * @description The flow's id.
         * @example order:1042
         */
        FlowID: string;
        /** @description The operation's id. */
        OperationID: string;
        /** @description The delivery's id, which is its `webhook-id`. */
        DeliveryID: string;
        /** @description From the claimed task. */
        Lease: string;
        /** @description Part of the URL that Sluice gave out. */
        Token: string;
        /** @description Only running and paused flows. It cannot be `false`. */
        FilterLive: boolean;
        /** @description Only flows that are on this version of their definition. */
        FilterVersion: number;
        /** @description Only ids that have this anywhere, in the same case. */
        FilterIDContains: string;
        /** @description Only flows whose `error` has this category. */
        FilterErrorCategory: string;
        /** @description Only flows that failed or wait at this path, such as `rows.send`. Item and iteration numbers are ignored. */
        FilterStep: string;
        /**
         * @description Only flows with this `reason` in `waiting_on`. With `step`, `activity` or `blocked_by`, one wait must pass them all.
         * @example no_worker
         */
        FilterWaiting: string;
        /** @description Only flows with a task of this activity that waits or runs. A step has no task while it waits to retry. */
        FilterActivity: string;
        /**
         * @description Only flows with a task that this limit or budget holds back. `NAME` stands for all of its keys, and `NAME:KEY` for one.
         * @example crm:acme
         */
        FilterBlockedBy: string;
        FilterFinishedAfter: string;
        FilterFinishedBefore: string;
        /** @description The most items to return. */
        PageLimit: number;
        /** @description The `next_cursor` of the page before. */
        Cursor: string;
        /** @description Hold the answer until the flow ends, for at most this long. Check `status` to see whether it did. */
        WaitMs: number;
        /** @description Makes a repeat of this request harmless. */
        IdempotencyKey: string;
        /** @description Make the change only if the object still has this `ETag`. */
        IfMatch: string;
        /** @description With `*`, make the change only if nothing has the name. */
        IfNoneMatch: string;
        /** @description A W3C trace context. A started flow, its activities and its webhook join that trace. */
        Traceparent: string;
        /** @description The vendors' part of a W3C trace context. Up to 512 bytes of it go wherever `traceparent` does. */
        Tracestate: string;
        /** @description A part of the URL that `signal_url` made, which tells it from the same link of another step. */
        LinkID: string;
        /** @description Resume after this event, with no gap and no repeat. */
        LastEventID: string;
        /** @description Stands in for `Last-Event-ID` where headers cannot be set. The header wins. */
        After: string;
    };
    requestBodies: never;
    headers: {
        /** @description Names what `PUT` has set. Use of the object does not change it. */
        ETag: string;
    };
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listDefinitions: {
        parameters: {
            query?: {
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of definitions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DefinitionList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getDefinition: {
        parameters: {
            query?: {
                /** @description The newest if absent. */
                version?: number;
                /** @description Check the version again, and add its `warnings`. */
                warnings?: boolean;
            };
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The definition, as JSON and as it was written. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Definition"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    putDefinition: {
        parameters: {
            query?: {
                /** @description Check the definition and store nothing. The answer is 200, with the version that it would have. */
                dry_run?: boolean;
            };
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/yaml": components["schemas"]["DefinitionBody"];
                "application/json": components["schemas"]["DefinitionBody"];
            };
        };
        responses: {
            /** @description Nothing changed. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DefinitionVersion"];
                };
            };
            /** @description A new version. */
            201: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DefinitionVersion"];
                };
            };
            412: components["responses"]["PreconditionFailed"];
            /** @description `invalid_definition`: `faults` lists everything that is wrong, with pointers and lines. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    deleteDefinition: {
        parameters: {
            query?: never;
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            412: components["responses"]["PreconditionFailed"];
            default: components["responses"]["Problem"];
        };
    };
    pauseDefinition: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is paused. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DefinitionPause"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    resumeDefinition: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is not paused. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DefinitionPause"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listDefinitionVersions: {
        parameters: {
            query?: {
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of versions, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DefinitionList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listFlows: {
        parameters: {
            query?: {
                status?: components["schemas"]["FlowStatus"];
                /** @description A definition's name. */
                definition?: string;
                /**
                 * @description `key=value`, or `key:value` if there is no `=`. Repeat it to ask for several.
                 * @example [
                 *       "tenant=acme"
                 *     ]
                 */
                label?: string[];
                /** @description Only the children of the flow with this id. */
                parent?: string;
                /** @description Only ids that begin with this. */
                id_prefix?: string;
                created_after?: string;
                created_before?: string;
                /** @description Only running and paused flows. It cannot be `false`. */
                live?: components["parameters"]["FilterLive"];
                /** @description Only flows that are on this version of their definition. */
                version?: components["parameters"]["FilterVersion"];
                /** @description Only ids that have this anywhere, in the same case. */
                id_contains?: components["parameters"]["FilterIDContains"];
                /** @description Only flows whose `error` has this category. */
                error_category?: components["parameters"]["FilterErrorCategory"];
                /** @description Only flows that failed or wait at this path, such as `rows.send`. Item and iteration numbers are ignored. */
                step?: components["parameters"]["FilterStep"];
                /**
                 * @description Only flows with this `reason` in `waiting_on`. With `step`, `activity` or `blocked_by`, one wait must pass them all.
                 * @example no_worker
                 */
                waiting?: components["parameters"]["FilterWaiting"];
                /** @description Only flows with a task of this activity that waits or runs. A step has no task while it waits to retry. */
                activity?: components["parameters"]["FilterActivity"];
                /**
                 * @description Only flows with a task that this limit or budget holds back. `NAME` stands for all of its keys, and `NAME:KEY` for one.
                 * @example crm:acme
                 */
                blocked_by?: components["parameters"]["FilterBlockedBy"];
                finished_after?: components["parameters"]["FilterFinishedAfter"];
                finished_before?: components["parameters"]["FilterFinishedBefore"];
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of flows. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FlowList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    startFlow: {
        parameters: {
            query?: {
                /** @description Hold the answer until the flow ends, for at most this long. Check `status` to see whether it did. */
                wait_ms?: components["parameters"]["WaitMs"];
            };
            header?: {
                /** @description Makes a repeat of this request harmless. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
                /** @description A W3C trace context. A started flow, its activities and its webhook join that trace. */
                traceparent?: components["parameters"]["Traceparent"];
                /** @description The vendors' part of a W3C trace context. Up to 512 bytes of it go wherever `traceparent` does. */
                tracestate?: components["parameters"]["Tracestate"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Start"];
            };
        };
        responses: {
            /** @description The same start was made before, or this one was coalesced. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flow"];
                };
            };
            /** @description A new flow. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flow"];
                };
            };
            /** @description `flow_id_conflict`: the id belongs to a flow with another definition, version, input or input type. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_flow_id` with its `rule`, or another field is wrong. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    countFlows: {
        parameters: {
            query?: {
                /**
                 * @description Any of `status`, `definition`, `version`, `error_category`, `step` and `waiting`, joined by commas.
                 * @example error_category,step
                 */
                group_by?: string;
                status?: components["schemas"]["FlowStatus"];
                /** @description A definition's name. */
                definition?: string;
                /**
                 * @description `key=value`, or `key:value` if there is no `=`. Repeat it to ask for several.
                 * @example [
                 *       "tenant=acme"
                 *     ]
                 */
                label?: string[];
                /** @description Only the children of the flow with this id. */
                parent?: string;
                /** @description Only ids that begin with this. */
                id_prefix?: string;
                created_after?: string;
                created_before?: string;
                /** @description Only running and paused flows. It cannot be `false`. */
                live?: components["parameters"]["FilterLive"];
                /** @description Only flows that are on this version of their definition. */
                version?: components["parameters"]["FilterVersion"];
                /** @description Only ids that have this anywhere, in the same case. */
                id_contains?: components["parameters"]["FilterIDContains"];
                /** @description Only flows whose `error` has this category. */
                error_category?: components["parameters"]["FilterErrorCategory"];
                /** @description Only flows that failed or wait at this path, such as `rows.send`. Item and iteration numbers are ignored. */
                step?: components["parameters"]["FilterStep"];
                /**
                 * @description Only flows with this `reason` in `waiting_on`. With `step`, `activity` or `blocked_by`, one wait must pass them all.
                 * @example no_worker
                 */
                waiting?: components["parameters"]["FilterWaiting"];
                /** @description Only flows with a task of this activity that waits or runs. A step has no task while it waits to retry. */
                activity?: components["parameters"]["FilterActivity"];
                /**
                 * @description Only flows with a task that this limit or budget holds back. `NAME` stands for all of its keys, and `NAME:KEY` for one.
                 * @example crm:acme
                 */
                blocked_by?: components["parameters"]["FilterBlockedBy"];
                finished_after?: components["parameters"]["FilterFinishedAfter"];
                finished_before?: components["parameters"]["FilterFinishedBefore"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The counts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FlowCounts"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getStats: {
        parameters: {
            query?: {
                /** @description How far back to look, from a minute to 30 days. */
                window_ms?: number;
                /** @description Only flows of this definition. It does not narrow the tasks, deliveries and schedules. */
                definition?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The figures. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Stats"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    startFlows: {
        parameters: {
            query?: never;
            header?: {
                /** @description A W3C trace context. A started flow, its activities and its webhook join that trace. */
                traceparent?: components["parameters"]["Traceparent"];
                /** @description The vendors' part of a W3C trace context. Up to 512 bytes of it go wherever `traceparent` does. */
                tracestate?: components["parameters"]["Tracestate"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Batch"];
            };
        };
        responses: {
            /** @description One item for each start, in order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BatchResult"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getFlow: {
        parameters: {
            query?: {
                /** @description Hold the answer until the flow ends, for at most this long. Check `status` to see whether it did. */
                wait_ms?: components["parameters"]["WaitMs"];
            };
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The flow. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flow"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    deleteFlow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Erased. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The flow or a descendant has not ended. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listHistory: {
        parameters: {
            query?: {
                /** @description Which come first. */
                order?: "oldest" | "newest";
                /**
                 * @description Only this step or item, and whatever is inside it.
                 * @example rows[17]
                 */
                step?: string;
                /** @description Leave out the items and iterations beneath `step`, or beneath the flow. */
                outline?: boolean;
                /**
                 * @description Only entries of this type. Repeat it to allow several.
                 * @example [
                 *       "step_failed"
                 *     ]
                 */
                type?: string[];
                /**
                 * @description An earlier generation, which is 404 once retention has removed it. Without it the list is of the present
                 *     one, except that a `cursor` from an earlier one goes on from there when the order is `oldest`.
                 */
                generation?: number;
                /** @description Leave out `input` and `output`. */
                brief?: boolean;
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of history. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HistoryList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getFlowState: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The flow's state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FlowState"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    signalFlow: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a repeat of this request harmless. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
                /**
                 * @description The signal's name.
                 * @example approve
                 */
                name: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "approved": true
                 *     }
                 */
                "application/json": components["schemas"]["Payload"];
            };
        };
        responses: {
            /** @description The signal is stored. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description `flow_ended` or `signal_limit_exceeded`. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    cancelFlow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Cancel"];
            };
        };
        responses: {
            /** @description The flow, which is still `running` while it compensates. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flow"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    pauseFlow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The flow. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flow"];
                };
            };
            /** @description `flow_ended`. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    resumeFlow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The flow. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flow"];
                };
            };
            /** @description `flow_ended`. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    replayFlow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Replay"];
            };
        };
        responses: {
            /** @description The flow. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flow"];
                };
            };
            /** @description The flow has not ended or has used up `max_replay_count`, or else `migration_incompatible` with `problems`. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    planReplay: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Replay"];
            };
        };
        responses: {
            /** @description The plan. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReplayPlan"];
                };
            };
            /** @description As for a replay. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    migrateFlow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Migration"];
            };
        };
        responses: {
            /** @description The flow, with `passed_over`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flow"];
                };
            };
            /** @description `migration_incompatible` with `problems`, `migration_limit_exceeded`, or `flow_ended`. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    countItems: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
                /** @description A step's path, such as `rows[3].send`, as `waiting_on` shows it. */
                path: components["parameters"]["StepPath"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The counts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ItemCounts"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listFailedItems: {
        parameters: {
            query?: {
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
                /** @description A step's path, such as `rows[3].send`, as `waiting_on` shows it. */
                path: components["parameters"]["StepPath"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of failed items. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FailedItemList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    completeStep: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
                /** @description A step's path, such as `rows[3].send`, as `waiting_on` shows it. */
                path: components["parameters"]["StepPath"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["StepCompletion"];
            };
        };
        responses: {
            /** @description The flow. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flow"];
                };
            };
            /** @description `step_not_open`: the step is not under way, or holds other steps. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    failStep: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
                /** @description A step's path, such as `rows[3].send`, as `waiting_on` shows it. */
                path: components["parameters"]["StepPath"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["StepFailure"];
            };
        };
        responses: {
            /** @description The flow. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flow"];
                };
            };
            /** @description `step_not_open`: the step is not under way, or holds other steps. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    retryStep: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
                /** @description A step's path, such as `rows[3].send`, as `waiting_on` shows it. */
                path: components["parameters"]["StepPath"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The flow. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flow"];
                };
            };
            /** @description `step_not_open`: the step is not under way, or holds other steps. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    streamFlow: {
        parameters: {
            query?: {
                /** @description Stands in for `Last-Event-ID` where headers cannot be set. The header wins. */
                after?: components["parameters"]["After"];
            };
            header?: {
                /** @description Resume after this event, with no gap and no repeat. */
                "Last-Event-ID"?: components["parameters"]["LastEventID"];
            };
            path: {
                /**
                 * @description The flow's id.
                 * @example order:1042
                 */
                id: components["parameters"]["FlowID"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Events"];
            default: components["responses"]["Problem"];
        };
    };
    listOperations: {
        parameters: {
            query?: {
                status?: components["schemas"]["OperationStatus"];
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of operations. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OperationList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    createOperation: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a repeat of this request harmless. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewOperation"];
            };
        };
        responses: {
            /** @description The same request was made before, with this `Idempotency-Key`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Operation"];
                };
            };
            /** @description A new operation. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Operation"];
                };
            };
            /** @description `idempotency_key_conflict`, or `too_many_operations` when the namespace has 100 running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getOperation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The operation's id. */
                id: components["parameters"]["OperationID"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The operation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Operation"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    cancelOperation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The operation's id. */
                id: components["parameters"]["OperationID"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The operation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Operation"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    claimTasks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Claim"];
            };
        };
        responses: {
            /** @description The tasks; none if nothing came within `wait_ms`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClaimResult"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    exchangeTasks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Exchange"];
            };
        };
        responses: {
            /** @description What came of each report, and the tasks. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExchangeResult"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    heartbeatTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Heartbeat"];
            };
        };
        responses: {
            /** @description Renewed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Renewal"];
                };
            };
            409: components["responses"]["LeaseLost"];
            default: components["responses"]["Problem"];
        };
    };
    completeTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Completion"];
            };
        };
        responses: {
            /** @description Recorded. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            409: components["responses"]["LeaseLost"];
            /** @description The output is over 4 MiB. The step has failed with `too_large`, so do not report again. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    failTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TaskFailure"];
            };
        };
        responses: {
            /** @description Recorded. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            409: components["responses"]["LeaseLost"];
            default: components["responses"]["Problem"];
        };
    };
    releaseTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Release"];
            };
        };
        responses: {
            /** @description Handed back. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            409: components["responses"]["LeaseLost"];
            default: components["responses"]["Problem"];
        };
    };
    deferTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Deferral"];
            };
        };
        responses: {
            /** @description Deferred. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            409: components["responses"]["LeaseLost"];
            default: components["responses"]["Problem"];
        };
    };
    saveCheckpoint: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCheckpoint"];
            };
        };
        responses: {
            /** @description What the name holds: the first write stands. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Checkpoint"];
                };
            };
            409: components["responses"]["LeaseLost"];
            default: components["responses"]["Problem"];
        };
    };
    awaitSteps: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Await"];
            };
        };
        responses: {
            /** @description Suspended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            409: components["responses"]["LeaseLost"];
            default: components["responses"]["Problem"];
        };
    };
    appendFrames: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the claimed task. */
                lease: components["parameters"]["Lease"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Frames"];
            };
        };
        responses: {
            /** @description Appended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            409: components["responses"]["LeaseLost"];
            default: components["responses"]["Problem"];
        };
    };
    listWorkers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The workers, in one page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkerList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listLimits: {
        parameters: {
            query?: {
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of limits, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LimitList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getLimit: {
        parameters: {
            query?: {
                /** @description Show only this key. */
                key?: string;
                /** @description Show only the keys that contain this, in either case. The totals stay those of all keys. */
                match?: string;
                /** @description The `next_cursor` of an earlier answer, for the keys after those. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The limit. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Limit"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    putLimit: {
        parameters: {
            query?: never;
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LimitSpec"];
            };
        };
        responses: {
            /** @description Replaced. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Limit"];
                };
            };
            /** @description Created. */
            201: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Limit"];
                };
            };
            412: components["responses"]["PreconditionFailed"];
            default: components["responses"]["Problem"];
        };
    };
    deleteLimit: {
        parameters: {
            query?: never;
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            412: components["responses"]["PreconditionFailed"];
            default: components["responses"]["Problem"];
        };
    };
    releaseLimit: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["LimitRelease"];
            };
        };
        responses: {
            /** @description The limit, with that key's use. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Limit"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listBlockedKeys: {
        parameters: {
            query?: {
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of keys: budgets first, by name and key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BlockedKeyList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listBudgets: {
        parameters: {
            query?: {
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of budgets, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BudgetList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getBudget: {
        parameters: {
            query?: {
                /** @description Whose usage to show. The budget id `tokens:acme` spends key `acme` of budget `tokens`. */
                key?: string;
                /** @description Show only the keys that contain this, in either case. The totals stay those of all keys. */
                match?: string;
                /** @description The `next_cursor` of an earlier answer, for the keys after those. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The budget. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Budget"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    putBudget: {
        parameters: {
            query?: never;
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BudgetSpec"];
            };
        };
        responses: {
            /** @description Replaced. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Budget"];
                };
            };
            /** @description Created. */
            201: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Budget"];
                };
            };
            412: components["responses"]["PreconditionFailed"];
            default: components["responses"]["Problem"];
        };
    };
    deleteBudget: {
        parameters: {
            query?: never;
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            412: components["responses"]["PreconditionFailed"];
            default: components["responses"]["Problem"];
        };
    };
    listSchedules: {
        parameters: {
            query?: {
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of schedules, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScheduleList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getSchedule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The schedule. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Schedule"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    putSchedule: {
        parameters: {
            query?: never;
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScheduleSpec"];
            };
        };
        responses: {
            /** @description Replaced. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Schedule"];
                };
            };
            /** @description Created. */
            201: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Schedule"];
                };
            };
            412: components["responses"]["PreconditionFailed"];
            default: components["responses"]["Problem"];
        };
    };
    deleteSchedule: {
        parameters: {
            query?: never;
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            412: components["responses"]["PreconditionFailed"];
            default: components["responses"]["Problem"];
        };
    };
    runSchedule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The flow that this second already has. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flow"];
                };
            };
            /** @description The new flow. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flow"];
                };
            };
            /** @description The schedule has `overlap: skip`, and one of its flows has not ended. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    previewSchedule: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Preview"];
            };
        };
        responses: {
            /** @description The next times. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreviewResult"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listEvents: {
        parameters: {
            query?: {
                name?: string;
                key?: string;
                /** @description Published at or after this time. */
                after?: string;
                /** @description Published before this time. */
                before?: string;
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of events, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    publishEvent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewEvent"];
            };
        };
        responses: {
            /** @description The id is taken, and this is the first event with it. Its `data` is null if it has expired. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublishedEvent"];
                };
            };
            /** @description The event has committed. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublishedEvent"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    publishEvents: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EventBatch"];
            };
        };
        responses: {
            /** @description One item for each event, in order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BatchResult"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getEvent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The event's id.
                 * @example payment:77
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The event. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventDetail"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listTriggers: {
        parameters: {
            query?: {
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of triggers, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TriggerList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getTrigger: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The trigger. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Trigger"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    putTrigger: {
        parameters: {
            query?: {
                /** @description Check the trigger and store nothing. The answer is 200, with the trigger as it would be. */
                dry_run?: boolean;
            };
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TriggerSpec"];
            };
        };
        responses: {
            /** @description Replaced. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Trigger"];
                };
            };
            /** @description Created. */
            201: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Trigger"];
                };
            };
            412: components["responses"]["PreconditionFailed"];
            default: components["responses"]["Problem"];
        };
    };
    deleteTrigger: {
        parameters: {
            query?: never;
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            412: components["responses"]["PreconditionFailed"];
            default: components["responses"]["Problem"];
        };
    };
    listWindows: {
        parameters: {
            query?: {
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of the windows that have not started their flows, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OpenWindowList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listSources: {
        parameters: {
            query?: {
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of sources, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SourceList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getSource: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The source. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Source"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    putSource: {
        parameters: {
            query?: {
                /** @description Check the source and store nothing. The answer is 200, with an empty `url` if the source is new. */
                dry_run?: boolean;
            };
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SourceSpec"];
            };
        };
        responses: {
            /** @description Replaced. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Source"];
                };
            };
            /** @description Created. */
            201: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Source"];
                };
            };
            412: components["responses"]["PreconditionFailed"];
            default: components["responses"]["Problem"];
        };
    };
    deleteSource: {
        parameters: {
            query?: never;
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            412: components["responses"]["PreconditionFailed"];
            default: components["responses"]["Problem"];
        };
    };
    listSecrets: {
        parameters: {
            query?: {
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of secrets, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SecretList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getSecret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The secret. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Secret"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    putSecret: {
        parameters: {
            query?: never;
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SecretValue"];
            };
        };
        responses: {
            /** @description Replaced. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Secret"];
                };
            };
            /** @description Created. */
            201: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Secret"];
                };
            };
            412: components["responses"]["PreconditionFailed"];
            default: components["responses"]["Problem"];
        };
    };
    deleteSecret: {
        parameters: {
            query?: never;
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            412: components["responses"]["PreconditionFailed"];
            default: components["responses"]["Problem"];
        };
    };
    listConnections: {
        parameters: {
            query?: {
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of connections, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ConnectionList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getConnection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The connection. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Connection"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    putConnection: {
        parameters: {
            query?: {
                /** @description Check the connection and store nothing. The answer is 200. The provider is not called. */
                dry_run?: boolean;
            };
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ConnectionSpec"];
            };
        };
        responses: {
            /** @description Replaced. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Connection"];
                };
            };
            /** @description Created. */
            201: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Connection"];
                };
            };
            412: components["responses"]["PreconditionFailed"];
            default: components["responses"]["Problem"];
        };
    };
    deleteConnection: {
        parameters: {
            query?: never;
            header?: {
                /** @description Make the change only if the object still has this `ETag`. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description With `*`, make the change only if nothing has the name. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @example order */
                name: components["parameters"]["Name"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            412: components["responses"]["PreconditionFailed"];
            default: components["responses"]["Problem"];
        };
    };
    listDeliveries: {
        parameters: {
            query?: {
                flow_id?: string;
                status?: components["schemas"]["DeliveryStatus"];
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of deliveries, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeliveryList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The delivery's id, which is its `webhook-id`. */
                id: components["parameters"]["DeliveryID"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The delivery, with each attempt. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    resendDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The delivery's id, which is its `webhook-id`. */
                id: components["parameters"]["DeliveryID"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Queued. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getWebhookSecret: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The secret. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookSecret"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    rotateWebhookSecret: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new secret. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookSecret"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    whoAmI: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Identity"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listNamespaces: {
        parameters: {
            query?: {
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of namespaces, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NamespaceList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    createNamespace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewNamespace"];
            };
        };
        responses: {
            /** @description The namespace and its first admin key, which is shown only now. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreatedNamespace"];
                };
            };
            /** @description The name is taken. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getSecretKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The state of the key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SecretKeyStatus"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listAudit: {
        parameters: {
            query?: {
                /** @description An action such as `limit.put`, or its first part, such as `limit`. */
                action?: string;
                /** @description The name or id of what was changed. */
                target?: string;
                /** @description The name of the API key that asked. */
                key?: string;
                /** @description Only from this time on. */
                after?: string;
                before?: string;
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of entries. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listKeys: {
        parameters: {
            query?: {
                /** @description The most items to return. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of keys, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeyList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    createKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewKey"];
            };
        };
        responses: {
            /** @description The key, which is shown only now. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreatedKey"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    revokeKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The key's name or its id.
                 * @example checkout
                 */
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revoked. Every api process refuses it within a second. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Several keys have this name. Give an id. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    showSignalPage: {
        parameters: {
            query?: {
                /** @description A part of the URL that `signal_url` made, which tells it from the same link of another step. */
                link?: components["parameters"]["LinkID"];
            };
            header?: never;
            path: {
                /** @description Part of the URL that Sluice gave out. */
                token: components["parameters"]["Token"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            default: components["responses"]["ProblemOrPage"];
        };
    };
    sendSignalByURL: {
        parameters: {
            query?: {
                /** @description A part of the URL that `signal_url` made, which tells it from the same link of another step. */
                link?: components["parameters"]["LinkID"];
                /** @description Sent by the page's buttons. `first` sends nothing if the link has been used; `again` then sends if a step waits for the signal. */
                press?: string;
                /** @description Stands in for `Idempotency-Key`, so that a double click sends one signal. */
                once?: string;
            };
            header?: {
                /** @description Makes a repeat of this request harmless. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Part of the URL that Sluice gave out. */
                token: components["parameters"]["Token"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Payload"];
                "application/x-www-form-urlencoded": Record<string, unknown>;
                "multipart/form-data": Record<string, unknown>;
                "*/*": string;
            };
        };
        responses: {
            /** @description The signal is stored. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                    "text/html": string;
                };
            };
            default: components["responses"]["ProblemOrPage"];
        };
    };
    receiveEvent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Part of the URL that Sluice gave out. */
                token: components["parameters"]["Token"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Payload"];
                "*/*": unknown;
            };
        };
        responses: {
            /** @description The event has committed, or is a repeat. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SourceReceipt"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    streamByURL: {
        parameters: {
            query?: {
                /** @description Stands in for `Last-Event-ID` where headers cannot be set. The header wins. */
                after?: components["parameters"]["After"];
            };
            header?: {
                /** @description Resume after this event, with no gap and no repeat. */
                "Last-Event-ID"?: components["parameters"]["LastEventID"];
            };
            path: {
                /** @description Part of the URL that Sluice gave out. */
                token: components["parameters"]["Token"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Events"];
            default: components["responses"]["Problem"];
        };
    };
    preflightStream: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Part of the URL that Sluice gave out. */
                token: components["parameters"]["Token"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Any origin may read the stream, and may send `Last-Event-ID`. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    checkHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is, whatever the state of the database. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
        };
    };
    checkReadiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The database answers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description The database is away, or the process is shutting down. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOpenAPI: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The OpenAPI description. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/yaml": Record<string, unknown>;
                };
            };
        };
    };
    getReference: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The reference. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
        };
    };
    getDefinitionSchema: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The schema. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, unknown>;
                };
            };
        };
    };
    flowEnded: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every attempt, so use it to drop repeats. */
                "webhook-id": string;
                /** @description When this attempt was sent, in epoch seconds. */
                "webhook-timestamp": string;
                /** @description `v1,` and an HMAC in base64. For a day after a rotation there are two, with a space between. */
                "webhook-signature": string;
                /** @description A W3C trace context. A started flow, its activities and its webhook join that trace. */
                traceparent?: components["parameters"]["Traceparent"];
                /** @description The vendors' part of a W3C trace context. Up to 512 bytes of it go wherever `traceparent` does. */
                tracestate?: components["parameters"]["Tracestate"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookEvent"];
            };
        };
        responses: {
            /** @description The delivery fails and is not tried again. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Tried again for about three days, and never before a `Retry-After`. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}

/** The POSTs that are safe to send again. */
export const repeatablePosts: ReadonlySet<string> = new Set([
    "/v1/definitions/{name}/pause",
    "/v1/definitions/{name}/resume",
    "/v1/flows/{id}/cancel",
    "/v1/flows/{id}/pause",
    "/v1/flows/{id}/resume",
    "/v1/flows/{id}/replay-plan",
    "/v1/flows/{id}/migrate",
    "/v1/operations/{id}/cancel",
    "/v1/leases/{lease}/heartbeat",
    "/v1/leases/{lease}/complete",
    "/v1/leases/{lease}/fail",
    "/v1/leases/{lease}/release",
    "/v1/leases/{lease}/defer",
    "/v1/leases/{lease}/checkpoint",
    "/v1/leases/{lease}/await",
    "/v1/leases/{lease}/frames",
    "/v1/limits/{name}/release",
    "/v1/schedule-previews"
]);
