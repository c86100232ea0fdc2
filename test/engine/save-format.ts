// The saved format, written from docs/save-format.md alone, so that tests can forge saves.
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

function mix(x) {
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}

/** Wraps a body in a valid header and checksum. */
export function seal(body, version = 1) {
  let [a, b] = [0x9e3779b9, body.length];
  for (let i = 0; i < body.length; i++) {
    a = mix(a ^ body.charCodeAt(i));
    b = mix(b + a);
  }
  return `tb${version}.${body.length}.${body}.${b.toString(36).padStart(7, '0')}`;
}

export function bodyOf(save) {
  return save.split('.').slice(2, -1).join('.');
}

export function digits(number) {
  return number < 32
    ? ALPHABET[number]
    : ALPHABET[32 + (number % 32)] + digits(Math.floor(number / 32));
}

export const CODES = {
  left: 0,
  right: 1,
  hardDrop: 3,
  hold: 7,
  garbage: 9,
  opponentOut: 10,
  edit: 13,
};

export function move(code, wait = 0) {
  return digits(wait * 16 + code);
}

export function edit(...numbers) {
  return move(CODES.edit) + [numbers.length, ...numbers].map(digits).join('');
}

export const ADDED_PARTS = [
  'shapes',
  'linesPerLevel',
  'points',
  'topOut',
  'startGarbage',
  'target',
];

/** A save with these parts, and those of a fresh guideline game for the rest. */
export function forge(parts, version = 1) {
  const all = {
    rules: 'guideline',
    columns: 10,
    rows: 20,
    seed: 'test',
    startLevel: 1,
    gravity: '',
    hold: 1,
    goal: '',
    timeLimit: '',
    field: '',
    queue: '',
    held: '',
    piece: '',
    ...(version > 1 && Object.fromEntries(ADDED_PARTS.map((name) => [name, '']))),
    ...(version > 2 && { edition: '' }),
    elapsed: 0,
    undos: 0,
    moves: '',
    ...parts,
  };
  return seal(Object.values(all).join('.'), version);
}
