// Written by scripts/reference.js, so that a board can say what needs a module that it lacks.
export const MODULE_ATTRIBUTES =
  'bot bot-style countdown editable field fumen fumen-page gamepad goal held hints lines-per-level marks mirror opponent piece-masks player points practice queue readonly remote replay settings shapes skin sound start-garbage storage-key target time-limit top-out volume'.split(
    ' ',
  );

export const MODULE_KEYWORDS: Record<string, string[] | undefined> = {
  rules: ['classic'],
  keys: ['undo', 'hint'],
};
