import type { TetrisBoard } from '../src/index.js';
import { mirrorRows } from '../src/notation/page.js';
import { RULE_SETS } from '../src/rules/index.js';
import type { Values } from './controls.js';

/** A blank row where only the stack gave the width, or clearing it would resize the board. */
function emptyField({ columns, rules, shadowRoot }: TetrisBoard): string {
  const width = shadowRoot?.querySelector<HTMLTableRowElement>('[part~=map] tr')?.cells.length;
  const isKnown = !width || columns || width === RULE_SETS[rules ?? 'guideline'].columns;
  return isKnown ? '' : '.'.repeat(width);
}

/** The values that give the stack which has been painted on this board. */
export function paintedValues(board: TetrisBoard): Values {
  const rows = board.value.split('/');
  // The board flips `field` again, so it is written the other way round.
  const field = (board.mirror ? mirrorRows(rows) : rows).join('/') || emptyField(board);
  // These would take the place of `field`, or show again once it is empty.
  return { field, value: '', replay: '', fumen: '', 'fumen-page': '', 'map-masks': '' };
}
