import type { Page } from "playwright-core";
import { type JoinOptions, openTable, untilReady } from "./table.ts";
