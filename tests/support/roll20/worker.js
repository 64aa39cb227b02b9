// What Roll20 gives a sheet worker. A character is active only while an event or a callback runs.
{
  const [listeners, callbacks] = [[], new Map()];
  let [active, translation, count] = [null, {}, 0];

  const call = (name, args, then) => {
    if (!active) throw new Error(`${name} was called with no active character.`);
    callbacks.set(++count, then);
    postMessage({ character: active, name, args, ticket: count });
  };

  Object.assign(self, {
    on(events, listener) {
      if (events !== events.toLowerCase()) throw new Error(`Event names must be lower case: ${events}`);
      listeners.push({ events: events.split(" "), listener });
    },
    getAttrs: (names, then) => call("getAttrs", [names], then),
    setAttrs: (values, options, then) => call("setAttrs", [values, options], then),
    getSectionIDs: (section, then) => call("getSectionIDs", [section], then),
    removeRepeatingRow: (row) => call("removeRepeatingRow", [row]),
    startRoll: (text, then) => call("startRoll", [text], then),
    finishRoll: (rollId) => call("finishRoll", [rollId]),
    generateRowID: () => `-W${String(++count).padStart(18, "0")}`,
    getActiveCharacterId: () => active,
    getTranslationByKey(key) {
      if (!(key in translation)) postMessage({ fault: `translation.json lacks ${key}.` });
      return translation[key] ?? false;
    },
  });

  addEventListener("message", ({ data }) => {
    if (data.translation) return void ({ translation } = data);
    active = data.character;
    try {
      callbacks.get(data.ticket)?.(data.result);
      for (const { events, listener } of listeners) {
        if (data.events?.some((name) => events.includes(name))) listener(data.event);
      }
    } catch (error) {
      postMessage({ fault: error.stack });
    }
    active = null;
    postMessage({ handled: true });
  });
}
