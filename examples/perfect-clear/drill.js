// Practice on the queues that can win, with a count of successes.
const [drill, game, tally, next] = ['drill', 'game', 'tally', 'next'].map((id) =>
  document.getElementById(id),
);

/** Room for a piece to enter and turn. */
const HEADROOM = 5;

/** Whether each game was won, by its seed. Only the first try counts, and not an undo or a Retry. */
const results = new Map();

function showTally() {
  const won = [...results.values()].filter(Boolean).length;
  tally.value = results.size
    ? `${won} of ${results.size} at the first try`
    : 'Every queue can win.';
}

function record(seed, won) {
  if (!results.has(seed)) results.set(seed, won);
  showTally();
}

function deal() {
  game.reset();
  game.start();
  game.focus({ preventScroll: true });
}

export async function beginDrill({ field, queue, held, hold }, columns) {
  const rows = Math.max(field.split('/').length, 4) + HEADROOM;
  Object.assign(game, { field, queue, held: held || null, hold, columns, rows });
  await game.updateComplete;
  results.clear();
  showTally();
  drill.hidden = false;
  deal();
  drill.scrollIntoView({ block: 'nearest' });
}

export function endDrill() {
  game.pause();
  drill.hidden = true;
}

game.addEventListener('game-over', ({ detail }) => record(detail.seed, detail.won));

next.onclick = () => {
  // Giving a queue up is a miss, but passing over one that was not begun is not.
  if (game.game?.pieces) record(game.game.options.seed, false);
  deal();
};
