import { boot } from "./boot.ts";
import { connect, welcome } from "./connection.ts";
import { scriptDice } from "./dice/index.ts";
import { showSeatPicker, ui } from "./ui/index.ts";

/** For tests. A system must never read it. */
const standIn = { scriptDice, pageId: "", failure: "", connected: false };
Object.assign(globalThis, { standIn });

function onLost(): void {
  standIn.connected = false;
  const options = { permanent: true, console: false };
  ui.notifications.error("The connection to the practice table was lost. Reload the page to go on.", options);
}

async function takeSeat(name: string): Promise<void> {
  await connect(name, onLost);
  Object.assign(standIn, { pageId: welcome.pageId, connected: true });
  document.title = `${name} · Practice table`;
  await boot();
}

const seat = new URLSearchParams(location.search).get("user");
(seat ? takeSeat(seat) : showSeatPicker()).catch((error: Error) => {
  standIn.failure = error.stack ?? error.message;
  ui.notifications.error(error, { permanent: true });
  if (!welcome && seat) void showSeatPicker();
});
