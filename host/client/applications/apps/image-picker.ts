import { formGroup, h } from "../dom.ts";
import { askFor } from "./ask.ts";

export async function pickImage(current: string): Promise<string | undefined> {
  const input = h("input", { type: "text", name: "path", value: current, autofocus: true });
  const hint = "The practice table has no file browser. Give the path or address of an image.";
  const answer = await askFor("Choose an image", "Use image", [formGroup("Image", input, hint)]);
  return answer ? String(answer.path) : undefined;
}
