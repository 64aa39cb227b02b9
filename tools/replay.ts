import { runCommand } from "./command.ts";
import { readCases } from "./replay/files.ts";
import { replay } from "./replay/run.ts";

await runCommand(async () => {
  const files = process.argv.slice(2);
  if (!files.length) throw new Error("Name at least one case file: npm run replay -- FILE...");
  const cases = files.flatMap(readCases);
  let failed = 0;
  for (const { title, written } of cases) {
    const faults = await replay(written);
    if (!faults.length) continue;
    failed++;
    console.log(`FAIL ${title}: ${faults.join("; ")}`.replace(/\s*[\r\n]\s*/g, " "));
  }
  console.log(`${cases.length - failed} passed, ${failed} failed`);
  process.exitCode = failed ? 1 : 0;
});
