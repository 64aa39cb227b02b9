import { setUp } from "./foundry/setup.ts";
import { mazeEscape } from "./games/maze-escape/index.ts";

setUp([mazeEscape]);
