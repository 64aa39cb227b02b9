import { messageOf } from "./files.ts";

/** Runs a command-line tool. A failure prints its message alone, with no stack trace. */
export async function runCommand(main: () => unknown): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(messageOf(error));
    process.exit(1);
  }
}
