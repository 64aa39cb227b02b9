import { join } from "node:path";
import { expect, test } from "vitest";
import { creationFault } from "../../../module/games/temptation/rules/growth.ts";
import { blankCharacter } from "../../../module/games/temptation/rules/state.ts";
import { filesUnder, projectRoot, readJson } from "../../../tools/files.ts";
import { LABELS } from "../../support/labels.ts";

const folder = join(projectRoot, "packs", "temptation-characters");

test.each(filesUnder(folder))("%s keeps to the creation budgets", (file) => {
  const { name, type, system } = readJson(join(folder, file));
  const blank = blankCharacter(name, name, type);
  expect(creationFault({ ...blank, ...system, skills: { ...blank.skills, ...system.skills } })).toBeNull();
});

test("discreet wording covers every label with a sexual term", () => {
  const telling = /sex|orgasm|pleasur|lust|cum\b|cock|kink|seduc|erogenous|penetrat|oral|breast|vagina|clit|anus/i;
  const shown = [...LABELS]
    .filter(([key]) => key.startsWith("TEMPTATION."))
    .map(([key, text]) => LABELS.get(`DISCREET.${key}`) ?? text);
  expect(shown.filter((text) => telling.test(text.replace(/{\w+}/g, "")))).toEqual([]);
});
