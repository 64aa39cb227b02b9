const ANYWHERE = ["eval"];
const OUTSIDE_THE_WORKER = ["data:", "cookie", "window", "parent", "this", "behavior", "expression"];

const WORKER = /<script type="text\/worker">[\s\S]*?<\/script>/;
const TAGS = /<(html|head|body|form)\b/i;

function refuseWords(file: string, text: string, words: readonly string[]): void {
  for (const word of words) {
    const at = text.toLowerCase().indexOf(word);
    if (at < 0) continue;
    const around = text.slice(Math.max(0, at - 30), at + 30).replace(/\s+/g, " ");
    throw new Error(`Roll20 forbids "${word}", even inside a word, and ${file} has it: ${around}`);
  }
}

/** Throws on anything that would make Roll20 drop a sheet. */
export function checkSheet(files: Readonly<Record<string, string>>): void {
  for (const [file, text] of Object.entries(files)) {
    refuseWords(file, text, ANYWHERE);
    if (file.endsWith(".json")) continue;
    const markup = text.replace(WORKER, "");
    refuseWords(file, markup, OUTSIDE_THE_WORKER);
    const tag = TAGS.exec(markup)?.[1];
    if (tag) throw new Error(`Roll20 forbids the <${tag}> element, and ${file} has it.`);
  }
}
