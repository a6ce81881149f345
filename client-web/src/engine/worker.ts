/** A worker with an engine of its own. It thinks in slices, and reads its messages in between. */

import type { FromWorker, Situation, Task, ToWorker } from "./protocol";
import type { EngineCore, RawEngine, RawSituation, RawThought } from "./raw";

/** A message may have to wait for the slice in hand, and for one more that is already queued. */
const SLICE_MS = 16;
const REPORT_MS = 200;

interface Job {
  id: number;
  situation: Situation;
  task: Task;
  /** By `performance.now()`. Its time runs from when it has begun, which in a new worker can take longer than all of it. */
  ends?: number;
  reportDue: number;
  thought?: RawThought;
}

const [core] = Object.values(import.meta.glob<EngineCore>("../../core/core_engine.js", { eager: true }));
/** A timer would rest for 4 ms between slices. */
const turns = new MessageChannel();
let isTurnDue = false;
let hashMb = 0;
let engine: RawEngine | undefined;
let job: Job | null = null;

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => guarded((core) => receive(core, data)));
turns.port1.onmessage = () => {
  isTurnDue = false;
  guarded((core) => job && advance(core, job));
};
tell({ type: "ready" });

function receive(core: EngineCore, message: ToWorker): void {
  if (message.type === "open") {
    core.initSync({ module: message.module });
    hashMb = message.hashMb;
  } else if (message.type === "start") {
    const { id, situation, task } = message;
    leave();
    job = { id, situation, task, reportDue: 0 };
    takeTurn();
  } else if (message.id === job?.id) {
    if (message.type === "drop") leave();
    else if (job.thought) finish(job.id, job.thought.report());
    else job.ends = 0;
  }
}

function advance(core: EngineCore, current: Job): void {
  const { id, task } = current;
  const thought = current.thought ?? begin(core, current);
  if (typeof thought === "string") {
    finish(id, thought);
    return;
  }
  current.thought = thought;
  current.ends ??= performance.now() + ("ms" in task ? task.ms : 0);
  const { ends } = current;
  const finished = thought.work(Math.min(performance.now() + SLICE_MS, ends));
  const now = performance.now();
  if (finished || now >= ends) {
    finish(id, thought.report());
    return;
  }
  if (now >= current.reportDue) {
    current.reportDue = now + REPORT_MS;
    tell({ type: "progress", id, answer: thought.report() });
  }
  takeTurn();
}

/** Gives the answer itself where that takes one step. */
function begin(core: EngineCore, { situation, task }: Job): RawThought | string {
  const at =
    "events" in situation
      ? core.Situation.of_table(situation.setup, situation.events)
      : core.Situation.of_line(
          situation.game,
          situation.steps,
          JSON.stringify(situation.rules),
          situation.done,
        );
  try {
    return open(core, at, task);
  } finally {
    at.free();
  }
}

function open(core: EngineCore, at: RawSituation, task: Task): RawThought | string {
  switch (task.kind) {
    case "search":
      engine ??= new core.Engine(hashMb);
      engine.begin(at, JSON.stringify(task.request));
      return engine;
    case "solve":
      return new core.Solver(at);
    case "explain":
      return at.explain();
    case "influence":
      return at.influence();
    case "dead":
      return at.dead_groups(task.seed);
    case "count":
      return at.count_action(task.side, task.seed);
  }
}

function finish(id: number, answer: string): void {
  leave();
  tell({ type: "done", id, answer });
}

/** The engine stays, for its hash table. */
function leave(): void {
  if (job?.thought !== engine) job?.thought?.free();
  job = null;
}

function takeTurn(): void {
  if (!isTurnDue) turns.port2.postMessage(null);
  isTurnDue = true;
}

/** A panic or a lack of memory leaves the instance unfit, and the page then replaces this worker. */
function guarded(work: (core: EngineCore) => unknown): void {
  try {
    if (core) work(core);
  } catch (error) {
    tell(
      typeof error === "string" && job
        ? { type: "obstacle", id: job.id, obstacle: error }
        : { type: "crashed" },
    );
    job = null;
  }
}

function tell(message: FromWorker): void {
  postMessage(message);
}
