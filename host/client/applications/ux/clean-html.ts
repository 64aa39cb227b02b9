import { parseHTML } from "../dom.ts";

const words = (list: string) => new Set(list.split(/\s+/));

const TAGS = words(`a abbr article aside b blockquote br button caption cite code col colgroup datalist dd del details
  div dl dt em enriched-content fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins kbd label legend li
  main mark menu meter nav ol optgroup option output p pre progress prose-mirror q s section select small span strong sub
  summary sup table tbody td textarea tfoot th thead time tr u ul`);

const ATTRIBUTES =
  words(`alt autofocus checked class cols colspan dir disabled draggable for height hidden href id inert
  label lang list max min multiple name open placeholder readonly required role rows rowspan scope selected size src step
  style tabindex title type value width`);

const isSafeAddress = (address: string) =>
  /^(https?|mailto|data):$/.test(URL.parse(address, location.href)?.protocol ?? "");

/** Keeps only known tags and attributes. Scripts, handlers and inline SVG do not survive. */
export function cleanHTML(html: string): string {
  const template = parseHTML(html);
  for (const element of template.content.querySelectorAll("*")) {
    if (!TAGS.has(element.localName)) element.remove();
    for (const name of element.getAttributeNames()) {
      const value = element.getAttribute(name) ?? "";
      const known = ATTRIBUTES.has(name) || /^(data|aria)-/.test(name);
      if (!known || (["href", "src"].includes(name) && !isSafeAddress(value))) element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}
