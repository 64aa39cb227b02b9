/** Plain text, whoever wrote it. Only a format adds markup. */
export type Span = string | { readonly strong: string } | { readonly em: string };

export type Line = readonly Span[];

/** A title with the lines below it. */
export interface Section {
  readonly title: Line;
  readonly lines: readonly Line[];
}

interface Markup {
  escape(text: string): string;
  strong(text: string): string;
  em(text: string): string;
  list(lines: readonly string[]): string;
}

const fullWidth = (mark: string) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0);

const MARKUPS = {
  bbcode: {
    // No escape works on every forum, so what could open a tag becomes its full-width twin.
    escape: (text) => text.replace(/[[\]]|<(?=[a-z/!])/gi, fullWidth),
    strong: (text) => `[b]${text}[/b]`,
    em: (text) => `[i]${text}[/i]`,
    list: (lines) => `[list]\n${lines.map((line) => `[*]${line}\n`).join("")}[/list]`,
  },
  markdown: {
    escape: (text) => text.replace(/[\\`*_~|[\]<>#$^]|&(?=[#\w])|:(?=[/\w])|(?<=www)\./gi, "\\$&"),
    strong: (text) => `**${text}**`,
    em: (text) => `*${text}*`,
    list: (lines) =>
      lines.map((line) => `- ${line.replace(/^\s*(\d*)((?<=\d)[.)](?!\d)|(?<!\d)[-+])/, "$1\\$2")}`).join("\n"),
  },
} satisfies Record<string, Markup>;

export type Format = keyof typeof MARKUPS;

export const FORMATS = Object.keys(MARKUPS) as Format[];

/** One line, in which a name such as "@everyone" calls nobody. */
const tame = (text: string) => text.replace(/\s+/g, " ").replace(/@(?=\S)/g, fullWidth);

function writeSpan(markup: Markup, span: Span): string {
  if (typeof span === "string") return markup.escape(tame(span));
  const [style, text] = "strong" in span ? (["strong", span.strong] as const) : (["em", span.em] as const);
  return text.trim() && markup[style](markup.escape(tame(text.trim())));
}

export function write(sections: readonly Section[], format: Format): string {
  const markup: Markup = MARKUPS[format];
  const writeLine = (line: Line) => line.map((span) => writeSpan(markup, span)).join("");
  return sections
    .map(({ title, lines }) => [writeLine(title), ...(lines.length ? [markup.list(lines.map(writeLine))] : [])])
    .map((parts) => parts.join("\n"))
    .join("\n\n");
}
