// What a board and its features call the things that the view draws.

export type Status = 'ready' | 'playing' | 'paused' | 'over';

/**
 * Where a feature can draw. `frame` is the whole element. The others lie in a game's frame: `tools`
 * beside Pause, `actions` beside Undo, `controls` in place of the move buttons, and `cover` over
 * the board, in place of the overlay.
 */
export type Place = 'frame' | 'tools' | 'actions' | 'controls' | 'cover';
