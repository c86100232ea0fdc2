// A puzzle as a tag, a link, a fumen and a picture, and the way back from the first three.
/* eslint-disable @typescript-eslint/no-unused-vars -- main.js calls these. */
const { diagramSvg, parseFumen, toFumen } = window.TetrisBoardLib;

const GOALS = [...document.getElementById('goal').options];

/** A fumen and a picture have no place for the goal and the hold rule, other than in words. */
function taskOf({ goal, hold }) {
  const { text } = GOALS.find(({ value }) => value === goal);
  return `${text}, ${hold === 'on' ? 'with' : 'without'} hold`;
}

function hashOf({ field, queue, goal, hold }) {
  // A slash and a colon are safe after the #, and keep the link legible.
  return `#${new URLSearchParams({ field, queue, goal, hold })}`.replace(/%2F|%3A/g, (code) =>
    decodeURIComponent(code),
  );
}

function copiesOf(puzzle) {
  const { field, queue } = puzzle;
  const task = taskOf(puzzle);
  const attributes = Object.entries(puzzle).map(([name, value]) => `${name}="${value}"`);
  const position = { field: field || '..........', queue, comment: task };
  return {
    tag: `<tetris-board ${attributes.join(' ')} gravity="0" practice hints></tetris-board>`,
    link: new URL(`${hashOf(puzzle)}&play`, location.href).href,
    fumen: toFumen([{ field, comment: `#Q=[](${queue[0]})${queue.slice(1)};${task}` }]),
    svg: diagramSvg({ ...position, theme: 'light', cellSize: 32 }),
  };
}

function puzzleInFumen(text) {
  const [{ field, comment }] = parseFumen(text);
  const [, pieces, task] = /^#Q=([^;]*);?(.*)/.exec(comment) ?? [];
  const tasks = GOALS.flatMap(({ value: goal }) => ['on', 'off'].map((hold) => ({ goal, hold })));
  return {
    field: field.join('/'),
    ...(pieces && { queue: pieces.replace(/\W/g, '') }),
    ...tasks.find((each) => taskOf(each) === task),
  };
}

/** As much of a puzzle as pasted text holds, or `null`. A damaged fumen throws. */
function puzzleIn(text) {
  const tag = new DOMParser().parseFromString(text, 'text/html').querySelector('tetris-board');
  if (tag) {
    const attributes = Array.from(tag.attributes, ({ name, value }) => [name, value]);
    return { ...Object.fromEntries(attributes), hold: tag.matches('[hold=off i]') ? 'off' : 'on' };
  }
  const [, hash] = /#(field=.*)/.exec(text.replace(/\s/g, '')) ?? [];
  if (hash) return Object.fromEntries(new URLSearchParams(hash));
  return /11[05](@|%40)/.test(text) ? puzzleInFumen(text) : null;
}
