/** What `hud` shows when it is only turned on. */
const USUAL_ITEMS = ['score', 'lines', 'level', 'time', 'goal', 'next', 'held'] as const;

export const HUD_ITEMS = [...USUAL_ITEMS, 'pieces', 'pace', 'best'] as const;

/** An entry of the `hud` list. */
export type HudItem = (typeof HUD_ITEMS)[number];

export function hudItems(hud: boolean | readonly HudItem[]): readonly HudItem[] {
  return hud === true ? USUAL_ITEMS : hud || [];
}
