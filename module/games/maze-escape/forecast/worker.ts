import { forecast, type Job } from "./fights.ts";

self.addEventListener("message", ({ data }: MessageEvent<Job>) => {
  for (const tally of forecast(data)) self.postMessage(tally);
});
