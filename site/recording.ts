import { bestPlacement } from '../src/bot/index.js';
import { Game } from '../src/engine/index.js';

const MS_PER_MOVE = 140;

/** Has the bot race to ten lines at a person's pace, and gives the saved game. */
function recordSprint(): string {
  const game = new Game({ seed: 'front-door', rows: 16, goal: 'lines:10' });
  for (let placement; (placement = bestPlacement(game));) {
    // The bot planned for a piece at rest, so the moves must be over before gravity's first step.
    const pause = Math.min(MS_PER_MOVE, game.nextDeadline / (placement.actions.length + 1));
    for (const action of placement.actions) {
      game.advance(pause);
      game.act(action);
    }
  }
  return game.save();
}

export const SPRINT_SAVE = recordSprint();
