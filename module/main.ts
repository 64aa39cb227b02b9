import { setUp } from "./foundry/setup.ts";
import { enferia } from "./games/enferia/index.ts";
import { maidenSaga } from "./games/maiden-saga/index.ts";
import { mazeEscape } from "./games/maze-escape/index.ts";
import { primroseManor } from "./games/primrose-manor/index.ts";

setUp([mazeEscape, enferia, maidenSaga, primroseManor]);
