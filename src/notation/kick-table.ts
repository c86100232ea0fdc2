// A kick table as solution-finder's `.properties` files write it: `L.NE=(0,0)(-1,0)`, `J.NE=&L.NE`.
import { PIECE_TYPES } from '../grid/pieces.js';
import { ConfigError } from '../values/config-error.js';
import { asTyped, LONGEST_TEXT, QUOTED } from '../values/parsers.js';

/** How far the piece's centre moves, with `y` upwards, and whether a T-spin by it is a full one. */
export type Kick = readonly [x: number, y: number, makesFull: boolean];

/** By the name of a turn, such as `L.NE`. */
export type KickTable = ReadonlyMap<string, readonly Kick[]>;

interface Line {
  readonly number: number;
  readonly written: string;
  readonly turn: string | undefined;
  /** What follows the `=`, in capitals and without spaces. */
  readonly value: string;
}

const MOST_KICKS = 24;
const FARTHEST = 8;
const STATES = 'NESW';
const KICK = /\((@?)([+-]?\d+),([+-]?\d+)\)/g;

export function turnName(type: string, rotation: number, quarters: number): string {
  return `${type}.${STATES[rotation]}${STATES[(rotation + quarters) % 4]}`;
}

function turnNames(...turns: number[]): string[] {
  return PIECE_TYPES.flatMap((type) =>
    turns.flatMap((quarters) => [0, 1, 2, 3].map((from) => turnName(type, from, quarters))),
  );
}

/** The turn that a text names, if it is one, with `N E S W` for `0 R 2 L`. */
function readTurn(text: string): string | undefined {
  const turn = text.replace(/(?!^)[0R2L]/g, (state) => STATES['0R2L'.indexOf(state)]);
  return /^[IJLOSTZ]\.([NESW])(?!\1)[NESW]$/.test(turn) ? turn : undefined;
}

function readLines(text: string): Line[] {
  const rows = text.trimEnd().split(/\r\n?|\n/);
  // A comment in a file may hold a ";". In text of one line, that ends it, as does the space
  // that an input has made of a line break.
  const unwrapped = text.replace(/([^#;\s])\s+(?=\w\.\w\w\s*=)/g, '$1;');
  return (rows.length > 1 ? rows : unwrapped.split(';')).flatMap((row, index) =>
    row
      .split('#', 1)[0]
      .split(';')
      .filter((entry) => entry.trim())
      .map((entry) => {
        const clean = entry.toUpperCase().replace(/\s/g, '').replace(/[−–]/g, '-');
        const [name, ...value] = clean.split('=');
        return { number: index + 1, written: entry, turn: readTurn(name), value: value.join('=') };
      }),
  );
}

/** Throws a `ConfigError` that names the first line that is bad or missing. */
export function parseKickTable(text: string, name: string): KickTable {
  const fail = (cause: string): never => {
    throw new ConfigError(name, text, cause);
  };
  const failAt = ({ number, written }: Line, cause: string): never =>
    fail(`line ${number} ("${written.trim().slice(0, 20)}"): ${cause}`);
  if (text.length > LONGEST_TEXT) {
    const { length } = text.slice(0, LONGEST_TEXT).split(/[\r\n]/.test(text) ? /\r\n?|\n/ : ';');
    fail(`line ${length} takes it past ${LONGEST_TEXT} characters`);
  }
  const lines = readLines(asTyped(text).replace(QUOTED, '$1$2'));
  const firstLines = new Map([...lines].reverse().map((line) => [line.turn, line]));

  function kicksOf(line: Line, visited: readonly Line[] = []): Kick[] {
    const copied = readTurn(line.value.replace(/^&/, ''));
    if (copied) {
      if (visited.includes(line)) failAt(line, 'it refers to itself');
      const source = firstLines.get(copied) ?? failAt(line, `the line ${copied} is missing`);
      return kicksOf(source, [...visited, line]);
    }
    if (!line.value || line.value.replace(KICK, '')) {
      failAt(line, 'use offsets such as (0,0)(-1,+2), or another line such as &L.NE');
    }
    const kicks = Array.from(line.value.matchAll(KICK), ([, at, x, y]): Kick => [
      Number(x) + 0,
      Number(y) + 0,
      !!at,
    ]);
    if (kicks.length > MOST_KICKS || kicks.some(([x, y]) => Math.max(x, -x, y, -y) > FARTHEST)) {
      failAt(line, `use at most ${MOST_KICKS} offsets, from -${FARTHEST} to ${FARTHEST}`);
    }
    return kicks;
  }

  const table = new Map<string, Kick[]>();
  for (const line of lines) {
    const turn = line.turn ?? failAt(line, 'begin with a piece and its turn, as in L.NE=');
    if (table.has(turn)) failAt(line, `${turn} is given twice`);
    table.set(turn, kicksOf(line));
  }
  const hasHalfTurns = turnNames(2).some((turn) => table.has(turn));
  const wanted = [...turnNames(1, 3), ...(hasHalfTurns ? turnNames(2) : [])];
  const needs = 'a table has all 56 quarter turns, and all 28 half turns or none';
  return new Map(
    wanted.map((turn) => [turn, table.get(turn) ?? fail(`the line ${turn} is missing; ${needs}`)]),
  );
}

/** Gives the same text for the same table, however that was written. */
export function formatKickTable(table: KickTable): string {
  const firstTurns = new Map<string, string>();
  return Array.from(table, ([turn, kicks]) => {
    const value = kicks.map(([x, y, makesFull]) => `(${makesFull ? '@' : ''}${x},${y})`).join('');
    const first = firstTurns.get(value);
    if (!first) firstTurns.set(value, turn);
    return `${turn}=${first ? `&${first}` : value}`;
  }).join(';');
}
