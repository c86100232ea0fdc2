// A puzzle as a tag, a link, a fumen and a picture.
/* eslint-disable @typescript-eslint/no-unused-vars -- main.js calls these. */
const { diagramSvg, toFumen } = window.TetrisBoardLib;

const GOALS = [...document.getElementById('goal').options];

/** A fumen and a picture have no place for the goal and the hold rule, other than in words. */
function taskOf({ goal, hold }) {
  const { text } = GOALS.find(({ value }) => value === goal);
  return `${text}, ${hold === 'on' ? 'with' : 'without'} hold`;
}

function hashOf({ field, queue, goal, held, hold }) {
  const query = new URLSearchParams({ field, queue, goal, ...(held && { held }), hold });
  // A slash and a colon are safe after the #, and keep the link legible.
  return `#${query}`.replace(/%2F|%3A/g, (code) => decodeURIComponent(code));
}

function copiesOf(puzzle) {
  const { field, queue, held } = puzzle;
  const task = taskOf(puzzle);
  const attributes = Object.entries(puzzle)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${name}="${value}"`);
  const position = { field: field || '..........', queue, held, comment: task };
  return {
    tag: `<tetris-board ${attributes.join(' ')} gravity="0" practice hints></tetris-board>`,
    link: new URL(`${hashOf(puzzle)}&play`, location.href).href,
    fumen: toFumen([
      { field, comment: `#Q=[${held ?? ''}](${queue[0]})${queue.slice(1)};${task}` },
    ]),
    svg: diagramSvg({ ...position, theme: 'light', cellSize: 32 }),
  };
}
