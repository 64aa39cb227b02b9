import type { Job } from "./fights.ts";
import type { Tally } from "./tally.ts";

export interface Listener {
  /** Called with the count so far, and last with all of the job's fights. */
  progress(tally: Tally): void;
  failed(message: string): void;
}

/** Plays a job in a worker. Gives the function that stops it. */
export function runForecast(job: Job, { progress, failed }: Listener): () => void {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }: MessageEvent<Tally>) => {
    if (data.fights === job.fights) worker.terminate();
    progress(data);
  });
  worker.addEventListener("error", ({ message }) => {
    worker.terminate();
    failed(message ?? "");
  });
  worker.postMessage(job);
  return () => worker.terminate();
}
