import type { Intent } from "../engine/intent.ts";
import type { Api } from "./api.ts";
import type { Marks } from "./consent/state.ts";
import type { Card } from "./exchange/card.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  namespace Hooks {
    interface HookConfig {
      "velvet-dice.ready": (api: Api) => void;
      "velvet-dice.preExchange": (intent: Intent, sender: User.Implementation) => boolean | void;
      "velvet-dice.exchange": (card: Card) => void;
      "velvet-dice.marks": (marks: Marks) => void;
    }
  }
}
