import type { Job } from "./fights.ts";
import { addTally, type Tally } from "./tally.ts";

/** Each has to warm up by itself, so more would gain little. */
const MOST_WORKERS = 4;

export interface Listener {
  /** Called with the count so far, and last with all of the job's fights. */
  progress(tally: Tally): void;
  /** There is no message when the script did not load. */
  failed(message?: string): void;
}

/** Plays a job in workers. Gives the function that stops them. */
export function runForecast(job: Job, { progress, failed }: Listener): () => void {
  const length = Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1);
  const workers = Array.from({ length }, () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  const listening = new AbortController();
  let sum: Tally | undefined;

  function stop(): void {
    listening.abort();
    for (const worker of workers) worker.terminate();
  }

  function onBatch({ data }: MessageEvent<Tally>): void {
    sum = sum ? addTally(sum, data) : data;
    if (sum.fights === job.fights) stop();
    progress(sum);
  }

  function onError({ message }: ErrorEvent): void {
    stop();
    failed(message);
  }

  workers.forEach((worker, place) => {
    worker.addEventListener("message", onBatch, { signal: listening.signal });
    worker.addEventListener("error", onError, { signal: listening.signal });
    worker.postMessage([job, place, length]);
  });
  return stop;
}
