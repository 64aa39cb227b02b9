import { client, type Enricher } from "../client.ts";
import type { Data } from "../documents.ts";
import { h, icon, parseHTML } from "../dom.ts";

const contentLinks: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid = "", label], { relativeTo }) {
    const target = await client.fromUuid(uuid, { relative: relativeTo }).catch(() => null);
    if (!target) return h("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? uuid);
    const data = {
      "data-link": true,
      "data-uuid": target.uuid,
      "data-id": target.id,
      "data-type": target.documentName,
    };
    const attributes = { class: "content-link", draggable: "true", role: "link", tabindex: 0, ...data };
    return h("a", attributes, icon("fa-solid fa-link"), label ?? target.name);
  },
};

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? [node] : textNodes(node)));
}

async function applyEnricher(root: Node, { id, pattern, enricher, onRender }: Enricher, options: Data): Promise<void> {
  for (const text of textNodes(root)) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const made = await enricher(match, options);
      if (!made) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(id && onRender ? h("enriched-content" as "span", { enricher: id }, made) : made);
    }
  }
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  static async enrichHTML(content: string | null | undefined, options: Data = {}): Promise<string> {
    const template = parseHTML(content ?? "");
    const secrets = options.secrets ? [] : template.content.querySelectorAll("section.secret:not(.revealed)");
    for (const secret of secrets) secret.remove();
    const enrichers = [
      ...(options.documents === false ? [] : [contentLinks]),
      ...(options.custom === false ? [] : client.CONFIG.TextEditor.enrichers),
    ];
    for (const enricher of enrichers) await applyEnricher(template.content, enricher, options);
    return template.innerHTML;
  }

  static getDragEventData(event: DragEvent): Data {
    try {
      return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") ?? {};
    } catch {
      return {};
    }
  }
}
