import { ensureBrowser } from "./browser.ts";
import { runCommand } from "./command.ts";

// Before the tests start, so that two workers never install at once.
await runCommand(ensureBrowser);
