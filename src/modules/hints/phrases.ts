import type { Placement } from '../../bot/search.js';
import type { Game } from '../../engine/game.js';
import { columnsPhrase, list, rowFromFloor } from '../../view/phrases.js';
import type { Words } from '../../view/words.js';
import { afterWait, type Advice } from './advice.js';
import { HINT_WORDS } from './words.js';

/** A placement, with what it takes to draw it and put it into words. */
export interface Step extends Placement {
  readonly type: string;
  readonly rotation: number;
  readonly holds: boolean;
}

/** Plays a placement on a copy of the game, to see which piece it is for and how that lies. */
export function stepOf(game: Game, placement: Placement): Step {
  const simulation = afterWait(game);
  for (const action of placement.actions.slice(0, -1)) simulation.act(action);
  const { type = '', rotation = 0 } = simulation.piece?.shape ?? {};
  return { ...placement, type, rotation, holds: placement.actions[0] === 'hold' };
}

/** Where a step goes, for someone who cannot see its outline. */
export function spokenPlace(
  words: Words,
  { type, rotation, cells, holds }: Step,
  rows: number,
): string {
  return list([
    holds && words('hold'),
    words('say-piece', { type }),
    words(`say-rotation-${rotation as 0 | 1 | 2 | 3}`),
    columnsPhrase(words, cells),
    words('say-landing', { row: rowFromFloor(cells, rows) }),
  ]);
}

/** The hint as text. `place` tells where the step goes, in place of pointing to its outline. */
export function hintText(words: Words, advice: Advice, step?: Step, place?: string): string {
  const say = words.from(HINT_WORDS);
  const { solution, win } = advice;
  if (step) {
    const sentences = [
      advice.isGuess && say('hint-unsure'),
      place ? `${place}.` : say(step.holds ? 'hint-hold' : 'hint-place', { type: step.type }),
      step.spin !== 'none' && say('hint-spin'),
    ];
    return list(sentences, ' ');
  }
  if (solution.outcome !== 'impossible') return '';
  if (advice.isHopeless) return say('hint-hopeless');
  const cure = win?.retry ? 'hint-retry' : win?.undos === 1 ? 'hint-undo' : 'hint-undos';
  return list([say('hint-lost'), win && say(cure, { count: win.undos })], ' ');
}
