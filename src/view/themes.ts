export const THEMES = ['light', 'dark', 'slate', 'paper'] as const;

export type Theme = (typeof THEMES)[number];
