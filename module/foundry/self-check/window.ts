import type { Options } from "../sheets/live.ts";
import { Panel } from "../sheets/panel.ts";
import { notify } from "../viewer.ts";
import { CHECKS, type Finding, reportOf, runChecks, tally } from "./run.ts";

const ICONS = { failed: "fa-circle-xmark", skipped: "fa-circle-minus", passed: "fa-circle-check" };

export class SelfCheckWindow extends Panel {
  static override template = "windows/self-check";

  static override DEFAULT_OPTIONS: Options = {
    id: "vd-self-check",
    window: { title: "SELF_CHECK.button.name" },
    position: { width: 620, height: 640 },
    actions: { run: SelfCheckWindow.#onRun, copy: SelfCheckWindow.#onCopy },
  };

  #findings: Finding[] = [];
  #running = false;

  protected override view(): object {
    const findings = Object.entries(ICONS).flatMap(([verdict, icon]) =>
      this.#findings
        .filter((finding) => finding.verdict === verdict)
        .map((finding) => ({ ...finding, icon, label: `SELF_CHECK.verdict.${verdict}` })),
    );
    return { findings, running: this.#running, total: CHECKS.length + 1, tally: tally(this.#findings) };
  }

  static async #onRun(this: SelfCheckWindow): Promise<void> {
    if (this.#running || !game.user.isGM) return;
    [this.#running, this.#findings] = [true, []];
    for await (const finding of runChecks()) {
      this.#findings.push(finding);
      await this.render();
    }
    this.#running = false;
    await this.render();
  }

  static async #onCopy(this: SelfCheckWindow): Promise<void> {
    await game.clipboard.copyPlainText(reportOf(this.#findings));
    notify("SELF_CHECK.copied", "info");
  }
}
