/** The settings in each group of the panel. One whose module is not in use is left out. */
export const GROUPS = {
  keys: ['keys'],
  handling: ['das', 'arr', 'softDrop'],
  look: ['theme', 'skin', 'ghost', 'patterns', 'effects', 'controls'],
  sound: ['sound', 'volume'],
} as const;

export type Group = keyof typeof GROUPS;

export type Choice = (typeof GROUPS)[Group][number];
