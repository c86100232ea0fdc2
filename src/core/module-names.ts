// Written by scripts/reference.js, so that a board can name the module that it lacks.

/** Each module's attributes and properties. */
export const NAMES_BY_MODULE: Record<string, string> = {
  settings: 'settings',
  saves: 'practice replay',
  hints: 'hints winnable',
  countdown: 'countdown',
  modes:
    'attack clear-delay dealing entry-delay goal kicks lines-per-level lock-delay lock-resets points shapes spins start-garbage target time-limit top-out',
  editor: 'editable',
  diagrams: 'piece-masks readonly',
  positions: 'field fumen fumen-page held marks mirror queue',
  storage: 'storage-key',
  versus: 'opponent player',
  bot: 'bot bot-style strategy',
  gamepad: 'gamepad',
  online: 'channel remote',
  skins: 'skin',
  sound: 'muted sound volume',
};

/** For the core's own attributes: the module of each word that the core does not know. */
export const KEYWORD_MODULES: Record<string, Record<string, string> | undefined> = {
  keys: { undo: 'saves', hint: 'hints' },
  rules: { classic: 'modes' },
  hud: { attack: 'stats', quads: 'stats', keys: 'stats', faults: 'stats' },
};
