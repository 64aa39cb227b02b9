/** How this version stores a world. Raising it needs a step in steps.ts and a saved world in tests/worlds/. */
export const FORMAT: number = 1;
