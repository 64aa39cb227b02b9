import { batchesOf } from "./fights.ts";

self.addEventListener("message", ({ data }: MessageEvent<Parameters<typeof batchesOf>>) => {
  for (const tally of batchesOf(...data)) self.postMessage(tally);
});
