// A small stand-in for a Roll20 game: one worker, several characters, and a chat. Every call is answered later.
import { parseRoll } from "./chat.js";
import { Character } from "./sheet.js";

const text = async (file) => (await fetch(file)).text();
const [html, prelude, labels] = await Promise.all(["sheet.html", "worker.js", "translation.json"].map(text));
const translation = JSON.parse(labels);

const game = { characters: [], dice: [], faults: [], selected: null, busy: 0, longest: 0 };
const [templates, rolls] = [{}, new Map()];

let script;
const source = document.createElement("template");
source.innerHTML = html
  .replace(/<script type="text\/worker">([\s\S]*)<\/script>/, (_, code) => ((script = code), ""))
  .replace(/<rolltemplate class="sheet-rolltemplate-(\w+)">([\s\S]*?)<\/rolltemplate>/g, (_, name, inner) => {
    templates[name] = inner;
    return "";
  });
for (const element of source.content.querySelectorAll("*")) {
  for (const { name, value } of [...element.attributes].filter((each) => each.name.startsWith("data-i18n"))) {
    if (!(value in translation)) game.faults.push(`translation.json lacks ${value}.`);
    if (name === "data-i18n") element.textContent = translation[value];
    else element.setAttribute(name.slice("data-i18n-".length), translation[value]);
  }
}

const worker = new Worker(URL.createObjectURL(new Blob([prelude, "\n", script], { type: "text/javascript" })));
worker.postMessage({ translation });
worker.onerror = ({ message }) => game.faults.push(message);

function send(message) {
  game.busy++;
  setTimeout(() => worker.postMessage(message), game.delay ?? 0);
}

function sumOf(expression) {
  if (!/^\d+d\d+$/.test(expression)) throw new Error(`Unknown dice: ${expression}`);
  if (!game.dice.length) throw new Error(`No dice are scripted for ${expression}.`);
  return game.dice.shift();
}

const CALLS = {
  getAttrs: (character, names) => Object.fromEntries(names.map((name) => [name, character.get(name)])),
  setAttrs: (character, values, options) => character.set(values, options),
  getSectionIDs: (character, section) => character.rowIds(section.replace(/^(repeating_)?/, "repeating_")),
  removeRepeatingRow: (character, row) => character.removeRow(row),
  startRoll(_character, message) {
    game.longest = Math.max(game.longest, message.length);
    const { results, element } = parseRoll(message, templates, sumOf);
    const rollId = `roll${rolls.size}`;
    rolls.set(rollId, element);
    return { rollId, results };
  },
  finishRoll(_character, rollId) {
    document.querySelector("#chat").append(rolls.get(rollId));
    rolls.get(rollId).scrollIntoView({ block: "nearest" });
  },
};

const find = (idOrName) => game.characters.find(({ id, name }) => id === idOrName || name === idOrName);

worker.onmessage = ({ data: { character, name, args, ticket, fault, handled } }) => {
  if (fault) return game.faults.push(fault);
  if (handled) return game.busy--;
  try {
    send({ character, ticket, result: CALLS[name](find(character), ...args) });
  } catch (error) {
    game.faults.push(error.message);
  }
};

document.querySelector("#chat").onclick = (event) => {
  const href = event.target.closest("a")?.getAttribute("href");
  if (!href) return;
  event.preventDefault();
  const [who, action, , originalRollId] = href.slice(1).split("|");
  const character = find(who === "selected" ? game.selected : who);
  if (!character?.element.querySelector(`[name="act_${action}"]`)) return game.faults.push(`Nobody can run ${href}.`);
  character.fire([`clicked:${action}`], { originalRollId });
};

let made = 0;

globalThis.standIn = Object.assign(game, {
  find,
  /** Makes a character and opens their sheet. Gives its id. */
  add(name, stored) {
    const id = `-C${String(++made).padStart(18, "0")}`;
    const character = new Character(id, name, source.innerHTML, (events, event) =>
      send({ character: id, events, event }),
    );
    character.set(stored, { silent: true });
    game.characters.push(character);
    document.querySelector("#sheets").append(character.element);
    character.fire(["sheet:opened"], {});
    return id;
  },
  clear() {
    for (const part of ["#sheets", "#chat"]) document.querySelector(part).replaceChildren();
    Object.assign(game, { characters: [], dice: [], faults: [], delay: 0 });
  },
});
