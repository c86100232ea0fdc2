import { html } from 'lit';
import type { Feature } from '../../board/feature.js';
import type { Game } from '../../engine/game.js';
import { figureOf, raceTime, type Figure } from '../../view/figures.js';
import type { GoalView } from '../../view/goal.js';
import { variables } from '../../view/variables.js';
import type { Context } from '../context.js';
import { banner } from './banner.js';
import { progressOf } from './progress.js';
import { styles } from './styles.js';
import { GOAL_WORDS } from './words.js';

/** Puts a `goal` or `target` into words, and styles a puzzle's overlay. */
export default function goal({ board }: Context): Feature {
  function resultFigures(game: Game): Figure[] {
    const { words, records } = board;
    const named = (name: 'score' | 'pace' | 'best'): Figure => figureOf(name, words, game, records);
    const time: Figure = [words('time'), raceTime(words, game.elapsed)];
    const { hud } = board.settings;
    const score = Array.isArray(hud) && !hud.includes('score') ? [] : [named('score')];
    if (game.result?.reason !== 'goal') return [time, ...score];
    const isBehind = game.elapsed !== (records.bestTime ?? game.elapsed);
    return [time, named('pace'), ...(isBehind ? [named('best')] : []), ...score];
  }

  function view(game: Game): GoalView | undefined {
    const { words } = board;
    const { result } = game;
    const progress = progressOf(words, game);
    if (!progress) return undefined;
    const say = words.from(GOAL_WORDS);
    const { task, done = Number(result?.reason === 'goal'), total } = progress;
    return {
      task,
      progress: total ? say('say-progress', { done, total }) : '',
      failure: result && !result.won ? say('failed') : '',
      figures: resultFigures(game),
      line: html`<div part="goal" ${variables({ done: total ? done / total : done })}>
        ${task} <span>${total ? `${words.number(done)} / ${words.number(total)}` : ''}</span>
      </div>`,
    };
  }

  // A game may have begun while this was loading.
  if (board.game && board.status === 'playing') board.tell('say', view(board.game)?.task ?? '');
  return { styles: [styles, banner], goal: view };
}
