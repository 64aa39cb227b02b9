import { valueAt } from "../engine/changes.ts";
import { type Attrs, roll20, type SheetEvent } from "./api.ts";
import { BUTTONS, ROW_BUTTONS } from "./buttons.ts";
import { obey } from "./challenge.ts";
import { line, postCard, unpack } from "./chat.ts";
import { edited, editedInRow } from "./edits.ts";
import type { Finish, Letter } from "./exchange.ts";
import { FIELDS, type Fields, SECTION_NAMES, SECTIONS, toText } from "./fields.ts";
import { inTurn } from "./queue.ts";
import { NEW_SEAT, newRow, type Seat } from "./seat.ts";
import { attrsOf, load, save } from "./store.ts";
import { word } from "./words.ts";

interface Job {
  /** Attributes to read as these values. */
  readonly instead?: Attrs;
  /** Attributes to write, whether they have changed or not. */
  write?(seat: Seat): Attrs;
  /** The sheet may be closed, so a refusal goes to the chat. */
  readonly fromChat?: boolean;
}

/** Reads the sheet, lets `work` make the next one or refuse, and saves. */
function job(work: (seat: Seat, finish: Finish) => void, { instead, write, fromChat }: Job = {}): void {
  inTurn((done) =>
    load((seat) => {
      work(seat, (result) => {
        const [next, notice] = typeof result === "string" ? [seat, result] : [result, ""];
        if (notice && fromChat) postCard(word("ROLL20.card.refused"), seat.fighter.name, [line("note", notice)], done);
        else save(seat, next, { notice, ...write?.(next) }, done);
      });
    }, instead),
  );
}

const redraw = (how?: Job) => job((seat, finish) => finish(seat), how);

const rowIdOf = ({ sourceAttribute = "" }: SheetEvent) =>
  sourceAttribute.split("_").slice(2, -1).join("_").toLowerCase();

function letterIn({ originalRollId = "" }: SheetEvent): Letter | undefined {
  try {
    const letter = unpack(originalRollId) as Letter;
    return letter.token ? letter : undefined;
  } catch {
    return undefined;
  }
}

// A token's bars can link only to attributes that exist.
roll20.on("sheet:opened", () => redraw({ write: attrsOf }));

roll20.on("clicked:chat", (event) => {
  const letter = letterIn(event);
  job((seat, finish) => (letter ? obey(seat, letter, finish) : finish(word("ROLL20.notice.unreadable"))), {
    fromChat: true,
  });
});

for (const [name, press] of Object.entries(BUTTONS)) {
  roll20.on(`clicked:${name}`, () => job((seat, finish) => press(seat, finish, "")));
}

for (const [name, field] of Object.entries(FIELDS)) {
  roll20.on(`change:${name}`, ({ sourceAttribute = name, newValue = "", previousValue }) => {
    // Roll20 reports a change of `rp_max` as one of `rp` too.
    if (sourceAttribute !== name) return;
    const instead = { [name]: previousValue ?? toText(valueAt(NEW_SEAT, field.path)) };
    const write = (seat: Seat) => ({ [name]: attrsOf(seat)[name] ?? "" });
    job((seat, finish) => edited(seat, name, field, newValue, finish), { instead, write });
  });
}

for (const section of SECTION_NAMES) {
  roll20.on(`remove:repeating_${section}`, () => redraw());
  for (const [name, field] of Object.entries<Fields[string]>(SECTIONS[section])) {
    roll20.on(`change:repeating_${section}:${name}`, ({ sourceAttribute = "", newValue = "", previousValue }) => {
      const attrs = editedInRow(
        sourceAttribute,
        field,
        newValue,
        previousValue ?? toText(valueAt(newRow(section), field.path)),
      );
      redraw({ instead: attrs, write: () => attrs });
    });
  }
  for (const [name, press] of Object.entries(ROW_BUTTONS)) {
    roll20.on(`clicked:repeating_${section}:${name}`, (event) =>
      job((seat, finish) => press(seat, finish, rowIdOf(event))),
    );
  }
}
