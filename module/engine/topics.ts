/** What a player can mark as a line or a veil. Actions, statuses, items and actors are tagged with these. */
export const TOPICS = [
  "sex",
  "nonConsent",
  "violence",
  "restraint",
  "mindControl",
  "drugs",
  "stripping",
  "humiliation",
  "pregnancy",
  "bodyChange",
  "fluids",
  "infidelity",
  "servitude",
] as const;

export type Topic = (typeof TOPICS)[number];
