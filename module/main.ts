import { setUp } from "./foundry/setup.ts";
import { enferia } from "./games/enferia/index.ts";
import { maidenSaga } from "./games/maiden-saga/index.ts";
import { mazeEscape } from "./games/maze-escape/index.ts";
import { primroseManor } from "./games/primrose-manor/index.ts";
import { temptation } from "./games/temptation/index.ts";

setUp([mazeEscape, temptation, primroseManor, enferia, maidenSaga]);
