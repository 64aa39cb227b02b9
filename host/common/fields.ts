export * from "./fields/data-field.ts";
export * from "./fields/lists.ts";
export * from "./fields/records.ts";
export * from "./fields/scalars.ts";
export * from "./fields/strings.ts";
export * from "./validation.ts";
