import { word } from "../viewer.ts";
import { inTurn, store } from "./share.ts";
import { marks, NO_MARKS, tableMarks } from "./state.ts";

export const acknowledge = (): Promise<unknown> =>
  inTurn(async () => {
    await store();
    await tableMarks.set({ ...tableMarks.get(), stop: false });
    if (!marks().stop) game.togglePause(false, { broadcast: true });
  });

const paragraph = (label: string) => `<p>${foundry.utils.escapeHTML(word(label))}</p>`;

/** Empties the table's list, but only once everyone has been told. Each browser then gives back its user's marks. */
export async function reset(): Promise<void> {
  const asked = { window: { title: "CONSENT.reset.title" }, content: paragraph("CONSENT.reset.question") };
  if (!(await foundry.applications.api.DialogV2.confirm(asked))) return;
  await inTurn(async () => {
    await store();
    const speaker = { alias: word("CONSENT.table") };
    const told = await ChatMessage.implementation.create({ speaker, content: paragraph("CONSENT.reset.announced") });
    if (told) await tableMarks.set({ ...NO_MARKS, stop: marks().stop });
  });
}
