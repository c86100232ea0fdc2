// A game's pieces: the rule set's own, or what `shapes`, `kicks` and `spins` make of them.
import { PIECE_LETTERS, rotationsOf, type PieceType } from '../grid/pieces.js';
import { parseKickTable, turnName } from '../notation/kick-table.js';
import { shapeEntries } from '../notation/shapes.js';
import { RULE_SETS, type Rules } from '../rules/index.js';
import { NAMED_KICKS, tableKicks } from '../rules/kicks.js';
import { startOf, type Start } from '../rules/rule-set.js';
import { spinWhenStuck } from '../rules/spins.js';
import { inRotation, withTurns, type Offsets, type TurningShape } from '../rules/turning.js';
import { ConfigError } from '../values/config-error.js';

/** Each as clean text. */
interface PieceOptions {
  readonly rules: Rules;
  readonly shapes?: string | undefined;
  readonly kicks?: string | undefined;
  readonly spins?: string | undefined;
}

const MOST_CACHED = 16;
/** Games with the same pieces share them, and so also what the bot has worked out for each. */
const cache = new Map<string, readonly Start[]>();

/** What the game can deal. Throws if `shapes` names a piece that the rule set lacks. */
export function piecesOf(options: PieceOptions): readonly Start[] {
  const { rules, shapes, kicks, spins } = options;
  if (!(shapes ?? kicks ?? spins)) return RULE_SETS[rules].starts;
  const key = [rules, shapes, kicks, spins].join('|');
  const pieces = cache.get(key) ?? withOwnTurns(listedPieces(options), options);
  if (cache.size > MOST_CACHED) cache.clear();
  cache.set(key, pieces);
  return pieces;
}

function listedPieces({ rules, shapes }: PieceOptions): readonly Start[] {
  const { starts, drawnStart } = RULE_SETS[rules];
  if (!shapes) return starts;
  return shapeEntries(shapes).flatMap(([type, drawing], index) => {
    if (drawing) return drawnStart(rotationsOf(type, drawing));
    const own = starts.filter(({ shape }) => shape.type === type);
    if (own.length) return own;
    const cause = `the ${rules} rules have no such piece; draw it, as in "${type}: XX/X."`;
    throw new ConfigError('shapes', shapes, `entry ${index + 1} ("${type}"): ${cause}`);
  });
}

function withOwnTurns(pieces: readonly Start[], options: PieceOptions): readonly Start[] {
  const { rules, kicks = 'srs', spins } = options;
  if (!(options.kicks ?? spins)) return pieces;
  const named = (NAMED_KICKS as Partial<Record<string, Offsets>>)[kicks];
  const table = named ? undefined : parseKickTable(kicks, 'kicks');
  const otherSpin = spins ? spinWhenStuck(spins === 'all' ? 'full' : 'mini') : null;
  return pieces.map((start) => {
    const isDrawn = !RULE_SETS[rules].starts.includes(start);
    const [shape] = withTurns(
      start.shape.turns.map((turn) => turn.shape),
      named ?? tableKicks((...turn) => table?.get(turnName(...turn)), isDrawn),
      spins === 'none' ? null : (start.shape.spinRule ?? otherSpin),
    );
    return { ...start, shape };
  });
}

export function shapeIn(pieces: readonly Start[], type: PieceType, rotation: number): TurningShape {
  return inRotation(startOf(pieces, type).shape, rotation);
}

/** The letters that a game deals: the usual ones in their order, then its own. */
export function dealtLetters(options: PieceOptions): string {
  const types = piecesOf(options).map(({ shape }) => shape.type);
  return Array.from(PIECE_LETTERS + lettersOf(options.shapes))
    .filter((letter) => types.includes(letter))
    .join('');
}

/** The letters that clean `shapes` add to the usual seven. */
export function lettersOf(shapes: string | null | undefined): string {
  return shapeEntries(shapes ?? 'I')
    .map(([letter]) => (PIECE_LETTERS.includes(letter) ? '' : letter))
    .join('');
}

/** Why a usual letter is not among a game's pieces. Any other letter needs no reason. */
export function whyLacking({ rules, shapes }: PieceOptions, letter: string): string | undefined {
  if (!PIECE_LETTERS.includes(letter)) return undefined;
  return `the ${shapes ? 'shapes' : `${rules} rules`} have no ${letter} piece`;
}
