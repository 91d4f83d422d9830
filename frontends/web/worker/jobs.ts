// Jobs, each lane's in a worker of its own.
//
// A worker that is searching reads no messages, and shared memory needs headers that a static host
// may not send. So each job has the address of an empty blob, which the worker reads now and then:
// revoking it stops the job. The worker lives on, with its hash table and its solved endings.
import type { Networks } from "./downloads";
import { causeOf, Engine, type Files, type Installation, type Pointer } from "./engine";

/** The function that assemble.js wraps this whole script in. */
declare function workerScript(): void;

export const JOB_WORKER = "jobs";
const POLL_MILLISECONDS = 50;

interface Order {
  /** Also names the job. */
  signal: string;
  job: Uint8Array;
  network: Files;
}

export type Report = { bytes: Uint8Array; review: Uint8Array | undefined } | { failure: string };

export class Lane {
  private worker: Worker | undefined;
  private signal: string | undefined;

  /** `hear` is given a test of whether the report is still wanted, for when it gets to it. */
  constructor(
    private readonly installation: Installation,
    private readonly networks: Networks,
    private readonly hear: (report: Report, isWanted: () => boolean) => void,
  ) {}

  /** `variant` is the one whose network the job needs, or "". */
  start(job: Uint8Array, variant: string) {
    this.cancel();
    const signal = (this.signal = URL.createObjectURL(new Blob()));
    this.networks
      .of(variant)
      .then((network) => {
        if (signal !== this.signal) return;
        (this.worker ??= this.spawn()).postMessage({ signal, job, network } satisfies Order);
      })
      .catch((error: unknown) => this.pass({ failure: causeOf(error) }, signal));
  }

  hurry() {
    if (this.signal) URL.revokeObjectURL(this.signal);
  }

  cancel() {
    this.hurry();
    this.signal = undefined;
  }

  /** The next job gets a new worker. */
  retire() {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private pass(report: Report, signal: string | undefined) {
    if (signal) this.hear(report, () => signal === this.signal);
  }

  private fail(failure: string) {
    this.retire();
    this.pass({ failure }, this.signal);
  }

  // It is made from this worker's own text, so it needs no network and is of the same version.
  private spawn(): Worker {
    const script = new Blob([`(${workerScript.toString()})()`], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script), { name: JOB_WORKER });
    worker.onmessage = ({ data }: MessageEvent<Report & { signal?: string }>) => {
      if ("failure" in data) this.fail(data.failure);
      else this.pass(data, data.signal);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message || "the search could not be started");
    };
    worker.postMessage(this.installation);
    return worker;
  }
}

function canRead(address: string): boolean {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}

function watch(signal: string): () => boolean {
  let stopped = false;
  let due = 0;
  return () => {
    if (!stopped && performance.now() >= due) {
      stopped = !canRead(signal);
      due = performance.now() + POLL_MILLISECONDS;
    }
    return stopped;
  };
}

async function startRunner(installation: Installation) {
  const engine = await Engine.start(installation);
  const installed = new Set(Object.keys(installation.files));
  // Where a security policy forbids blobs, jobs run to their limits rather than not at all.
  const hearsSignals = canRead(URL.createObjectURL(new Blob()));
  let runner: Pointer = 0;

  return ({ signal, job, network }: Order) => {
    const fresh = Object.keys(network).filter((path) => !installed.has(path));
    if (fresh.length || !runner) {
      for (const path of fresh) installed.add(path);
      engine.write(network);
      engine.call("runner_free", runner);
      runner = engine.call("runner_new");
      if (!runner) throw new Error("the scripts could not be run");
    }
    engine.serve({
      js_interrupted: hearsSignals ? watch(signal) : () => false,
      js_report(report, size, review, reviewSize) {
        postMessage({
          signal,
          bytes: engine.bytes(report, size),
          review: review ? engine.bytes(review, reviewSize) : undefined,
        });
      },
    });
    engine.call("run", runner, job);
  };
}

/** A job worker's whole life. Its first message is the installation. */
export function runJobs() {
  onmessage = ({ data: installation }: MessageEvent<Installation>) => {
    const ready = startRunner(installation);
    onmessage = ({ data: order }: MessageEvent<Order>) => {
      ready
        .then((run) => run(order))
        .catch((error: unknown) => postMessage({ failure: causeOf(error) } satisfies Report));
    };
  };
}
