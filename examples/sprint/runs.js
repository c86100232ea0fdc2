// What the page reads from a run's save, and the list of runs that it keeps.
/* eslint-disable @typescript-eslint/no-unused-vars -- main.js calls these. */
const { Game, toFumen } = window.TetrisBoardLib;

const SPLIT_LINES = [10, 20, 30, 40];
const RUNS_KEY = 'sprint:runs';
const MOST_RUNS = 8;

/** The game in a save. It throws unless that is a sprint with the usual pieces and rules. */
function sprintIn(save) {
  // A turn-based run is a sprint too.
  const gravity = Game.restore(save).options.gravity === 0 ? 0 : undefined;
  return Game.restore(save, { expect: { goal: 'lines:40', gravity } });
}

/** The milliseconds at which the run reached each of `SPLIT_LINES`, as far as it got. */
function splitsOf(save) {
  const splits = [];
  for (const { type, game } of Game.replay(save)) {
    if (type === 'lines-cleared' && game.lines >= SPLIT_LINES[splits.length]) {
      splits.push(game.elapsed);
    }
  }
  return splits;
}

/** A fumen with a page for each piece: the stack before it, and the place where it locked. */
function fumenOf(save) {
  const pages = [];
  let field = Array(20).fill('..........');
  let rotation = 0;
  for (const { type, detail, game } of Game.replay(save)) {
    if (type === 'piece-move' && /rotate|hold/.test(detail.action)) {
      rotation = game.piece?.rotation ?? 0;
    } else if (type === 'piece-lock') {
      pages.push({ field, piece: { type: detail.type, rotation, cells: detail.cells } });
      [field, rotation] = [game.field, 0];
    }
  }
  return toFumen(pages.length ? pages : [{ field }]);
}

/** The latest runs, newest first. Each has a `save`, and `keys` and `faults` if it was seen whole. */
function storedRuns() {
  try {
    return JSON.parse(localStorage.getItem(RUNS_KEY)).filter((run) => run.save);
  } catch {
    return [];
  }
}

/** Throws if the storage is full or blocked. */
function storeRun(run) {
  localStorage.setItem(RUNS_KEY, JSON.stringify([run, ...storedRuns()].slice(0, MOST_RUNS)));
}
