#!/usr/bin/env node
// Built from tools/cli/index.ts by "npm run prepare".
import "../dist/cli/index.mjs";
