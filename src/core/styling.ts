// What a page can style or fill, and what each name means. Only the manifest is made from this.
// A module lists its own parts above its declaration.

export const SLOTS = {
  ready: "Replaces the overlay's text before the start.",
  paused: "Replaces the overlay's text during a pause.",
  over: "Replaces the overlay's text after the end.",
};

export const PARTS = {
  board: 'The box that holds the two tables.',
  map: 'The table of the fixed stack.',
  piece: 'The transparent table of the moving piece and its ghost.',
  cell: 'Every cell of both tables.',
  filled: 'A cell of the stack or of the piece.',
  ghost: 'A cell where the piece would land.',
  i: 'A cell of an I piece.',
  j: 'A cell of a J piece.',
  l: 'A cell of an L piece.',
  o: 'A cell of an O piece.',
  s: 'A cell of an S piece.',
  t: 'A cell of a T piece.',
  z: 'A cell of a Z piece. Each letter of `shapes` has such a part.',
  garbage: 'A cell of garbage.',
  preview: "A cell of a coming or held piece. It has its type's part too.",
  above: 'A cell of the moving piece that is above the board. It is a preview too.',
  hud: 'The figures above the board, and the panel beside it.',
  figures: 'The score, lines, level and time, without the goal.',
  goal: 'The goal, and the progress towards it.',
  next: 'The coming pieces.',
  held: 'The held piece.',
  meter: 'The bar beside the board that shows incoming garbage.',
  controls: "The buttons for the moves, for a diagram's pages or for a replay.",
  button:
    "Every button. Each has its action's name as a part too, such as `left`, `pause` or the editor's `copy`.",
  overlay: 'What covers the board when it is ready, paused or over.',
  error: 'The message that stands in for a bad stack, queue or replay.',
};

export const CUSTOM_PROPERTIES = {
  '--tetris-cell-size': 'The side of a cell, before the board shrinks to fit.',
  '--tetris-font': 'The font family of all text.',
  '--tetris-background': 'The colour behind the cells. It also tints the frame.',
  '--tetris-grid-color': 'The lines between empty cells.',
  '--tetris-text-color': 'Text and icons.',
  '--tetris-accent-color': 'The start button, progress and the focus ring.',
  '--tetris-ghost-color': "The ghost's outline.",
  '--tetris-color-i': 'I pieces.',
  '--tetris-color-j': 'J pieces.',
  '--tetris-color-l': 'L pieces.',
  '--tetris-color-o': 'O pieces.',
  '--tetris-color-s': 'S pieces.',
  '--tetris-color-t': 'T pieces.',
  '--tetris-color-z': 'Z pieces. Each letter of `shapes` has such a property.',
  '--tetris-color-garbage': 'Garbage.',
  '--tetris-piece-color': 'The moving piece and the previews, whatever their type.',
  '--tetris-map-color': 'The whole stack, whatever its types.',
};

export const STATES = {
  ready: 'The game has yet to start.',
  playing: 'The game is running.',
  paused: 'The game is paused.',
  over: 'The game has ended.',
  won: 'It has ended with the goal reached or the opponent beaten.',
  lost: 'It has ended in any other way.',
};
