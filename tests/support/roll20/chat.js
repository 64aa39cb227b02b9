// Roll20's chat, as far as roll templates, inline dice and buttons. Any other macro syntax is a fault.

const SECTION = /{{#([^}]+)}}([\s\S]*?){{\/\1}}/g;

function markup(value) {
  return value
    .replaceAll("<", "&lt;")
    .replace(/\[([^[\]]+)\]\((~[^)]+)\)/g, '<a href="$2">$1</a>')
    .replace(/\*\*(.+?)\*\*/g, "<strong>$1</strong>")
    .replace(/\[\[(-?\d+)\]\]/g, '<span class="inlinerollresult">$1</span>');
}

function fill(template, fields) {
  const value = (text, from) => text.replace(/{{(\w+)}}/g, (_, key) => from[key] ?? "");
  const expanded = template.replace(SECTION, (_, name, inner) => {
    const [helper, ...excepted] = name.split(" ");
    if (helper !== "allprops()") return fields[name] ? inner : "";
    const others = Object.keys(fields).filter((key) => !excepted.includes(key));
    return others.map((key) => value(inner, { key, value: fields[key] })).join("");
  });
  return value(expanded, fields);
}

/** Rolls a message's dice with `sumOf`, and gives its results and its element. */
export function parseRoll(text, templates, sumOf) {
  const [, name, rest] = /^&{template:(\w+)} (.*)$/.exec(text) ?? [];
  if (!templates[name]) throw new Error(`This is not one line that calls a template: ${text}`);
  if (/[@%?&]{|(^|\s)#\w/.test(rest)) throw new Error(`This would run a macro call: ${text}`);
  const [fields, results] = [{}, {}];
  const left = rest.replace(/{{(.+?)=(.*?)}}/g, (_, key, value) => {
    const rolled = value.replace(/\[\[(.*?)\]\]/g, (_whole, expression) => {
      results[key] = { result: sumOf(expression), dice: [], expression };
      return `[[${results[key].result}]]`;
    });
    fields[key] = markup(rolled);
    return "";
  });
  if (left.trim()) throw new Error(`There is text outside the fields: ${left}`);
  const element = Object.assign(document.createElement("div"), { className: "message" });
  element.innerHTML = `<div class="sheet-rolltemplate-${name}">${fill(templates[name], fields)}</div>`;
  return { results, element };
}
