import { trustedScript } from "../offline/workers";
import { EngineError, loadEngine } from "./load";
import type { Answers, FromWorker, Situation, Task, ToWorker } from "./protocol";
import address from "./worker?worker&url";

/** A browser may end a worker that has run out of memory without a word. One at work speaks far more often. */
const SILENCE_MS = 20_000;
/** The hash table of a worker that takes the place of one that crashed. */
const MODEST_HASH_MB = 4;

export interface Controls<Answer> {
  /** Ends the task with an `AbortError`. */
  cancel: AbortSignal;
  /** Ends it with the answer as it stands. */
  enough?: AbortSignal | undefined;
  onProgress?: ((answer: Answer) => void) | undefined;
}

interface Job {
  receive(message: FromWorker): void;
  fail(error: Error): void;
}

/** One worker, which is started when it is first needed, and does one task at a time. */
export class Lane {
  private worker: Worker | null = null;
  private job: Job | null = null;
  private lastId = 0;

  constructor(
    private hashMb: number,
    private readonly onRestart: () => void,
  ) {}

  /** Cancels any task in hand. After a crash it tries once more, in a new worker. Throws an `EngineError`. */
  async run<Kind extends Task["kind"]>(
    situation: Situation,
    task: Task & { kind: Kind },
    controls: Controls<Answers[Kind]>,
  ): Promise<Answers[Kind]> {
    const { module } = await loadEngine();
    try {
      return await this.attempt(module, situation, task, controls);
    } catch (error) {
      if (!(error instanceof EngineError && error.reason === "crashed")) throw error;
      this.hashMb = Math.min(this.hashMb, MODEST_HASH_MB);
      this.onRestart();
      return this.attempt(module, situation, task, controls);
    }
  }

  /** Gives its memory back. A later task starts another worker. */
  close(error: Error = cancellation()): void {
    this.job?.fail(error);
    this.worker?.terminate();
    this.worker = null;
  }

  private attempt<Answer>(
    module: WebAssembly.Module,
    situation: Situation,
    task: Task,
    { cancel, enough, onProgress }: Controls<Answer>,
  ): Promise<Answer> {
    cancel.throwIfAborted();
    this.job?.fail(cancellation());
    const worker = this.worker ?? this.start(module);
    const id = ++this.lastId;
    const send = (message: ToWorker) => worker.postMessage(message);
    return new Promise((resolve, reject) => {
      const listening = new AbortController();
      let silence: ReturnType<typeof setTimeout> | undefined;
      const expectWord = () => {
        clearTimeout(silence);
        silence = setTimeout(() => this.close(new EngineError("crashed")), SILENCE_MS);
      };
      const end = () => {
        clearTimeout(silence);
        listening.abort();
        this.job = null;
      };
      const fail = (error: Error) => {
        end();
        reject(error);
      };
      const receive = (message: FromWorker) => {
        expectWord();
        if (!("id" in message) || message.id !== id) return;
        if (message.type === "obstacle") fail(new EngineError(JSON.parse(message.obstacle)));
        else if (message.type === "progress") onProgress?.(JSON.parse(message.answer));
        else {
          end();
          resolve(JSON.parse(message.answer));
        }
      };
      const drop = () => {
        send({ type: "drop", id });
        fail(cancellation());
      };
      this.job = { receive, fail };
      expectWord();
      send({ type: "start", id, situation, task });
      if (enough?.aborted) send({ type: "stop", id });
      enough?.addEventListener("abort", () => send({ type: "stop", id }), { signal: listening.signal });
      cancel.addEventListener("abort", drop, { signal: listening.signal });
    });
  }

  private start(module: WebAssembly.Module): Worker {
    const worker = spawn();
    let hasSpoken = false;
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      hasSpoken = true;
      if (data.type === "crashed") this.close(new EngineError("crashed"));
      else this.job?.receive(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.close(new EngineError(hasSpoken ? "crashed" : "unreachable"));
    };
    worker.postMessage({ type: "open", module, hashMb: this.hashMb } satisfies ToWorker);
    this.worker = worker;
    return worker;
  }
}

function spawn(): Worker {
  try {
    return new Worker(trustedScript(address), { type: "module" });
  } catch {
    throw new EngineError("unsupported");
  }
}

function cancellation(): Error {
  return new DOMException("The task was cancelled.", "AbortError");
}
