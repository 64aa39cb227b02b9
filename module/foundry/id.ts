export const ID = "velvet-dice";

export const template = (path: string): string => `systems/${ID}/templates/${path}.hbs`;

/** The build makes an icon for each literal name given here. */
export const icon = (name: string): string => `systems/${ID}/icons/${name}.svg`;
