import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { bestPlacement } from '../../src/bot/index.js';
import { Game } from '../../src/engine/index.js';
import secondVersion from '../fixtures/saves-2.json';
import formerClassic from '../fixtures/saves-2-classic.json';
import thirdVersion from '../fixtures/saves-3.json';
import fourthVersion from '../fixtures/saves-4.json';
import firstVersion from '../fixtures/saves.json';
import { play, refusal, stateOf, still } from './play.js';
import { anyGames, check, ownGames, ownRuleGames, scripts, take } from './random-games.js';
import { CODES, forge, move } from './save-format.js';

const TYPES = ['piece-move', 'piece-lock', 'lines-cleared', 'level-up', 'game-over'];

const glance = ({ elapsed, pieces, score, piece, held, status }) =>
  [elapsed, pieces, score, piece?.cells, held, status].join(' ');

/** Every event but a refused move, which no save holds. */
function listen(game, look = glance) {
  const events = [];
  for (const type of TYPES) {
    game.on(type, (detail) => detail.ok === false || events.push([type, detail, look(game)]));
  }
  return events;
}

const replayed = (text, look = glance) =>
  Array.from(Game.replay(text), ({ type, detail, game }) => [type, detail, look(game)]);

describe('Game.replay', () => {
  it('gives the events and the moments of random games, with edits and garbage', () => {
    const [types, rules] = [new Set(), new Set()];
    check(120, fc.oneof(anyGames, ownGames, ownRuleGames), scripts(), (options, script) => {
      const game = new Game(options);
      const events = listen(game);
      script.forEach((step, index) => {
        take(game, step);
        if (index % 97 === 50)
          game.edit({ field: [...game.field.slice(1), 'X'.repeat(game.columns)] });
        if (index === 700) game.end(true);
      });
      expect(JSON.stringify(replayed(game.save()))).to.equal(JSON.stringify(events));
      for (const [type] of events) types.add(type);
      rules.add(options.rules);
    });
    expect([...types]).to.have.members(TYPES);
    expect(rules.size).to.equal(4);
  });

  it('keeps the order of events where listeners made edits', () => {
    const game = still({ columns: 4, queue: 'III' });
    const events = listen(game, String);
    game.on('piece-lock', () => game.edit({ field: ['XXXX', 'TTTT'] }));
    play(game, 'hard-drop*3');
    expect(replayed(game.save(), String)).to.eql(events);
  });

  it('adds up to the game of every committed save', () => {
    for (const { save } of [
      ...firstVersion,
      ...secondVersion,
      ...formerClassic,
      ...thirdVersion,
      ...fourthVersion,
    ]) {
      const game = Game.restore(save);
      const items = [...Game.replay(save)];
      const details = (wanted) =>
        items.flatMap(({ type, detail }) => (type === wanted ? [detail] : []));
      expect(details('piece-lock')).to.have.length(game.pieces);
      expect(details('lines-cleared').reduce((sum, { count }) => sum + count, 0)).to.equal(
        game.lines,
      );
      expect(details('game-over')).to.eql(game.result ? [game.result] : []);
      if (game.result) expect(stateOf(items.at(-1).game)).to.eql(stateOf(game));
    }
  });

  it('gives games that stay at their moment, in whatever order they are read', () => {
    const game = new Game({ seed: 'a', topOut: 'clear' });
    const events = listen(game, (each) => each.save());
    for (let i = 0; i < 300; i++) play(game, i % 3 ? 'rotate-cw' : 'hard-drop').advance(70);
    const games = Array.from(Game.replay(game.save()), (item) => item.game);
    const saves = events.map(([, , save]) => save);
    for (const stride of [1, games.length - 1, 151]) {
      const order = games.map((_, index) => (index * stride) % games.length);
      expect(order.map((index) => games[index].save())).to.eql(order.map((index) => saves[index]));
    }
  });

  it('gives games that cannot be played, but can be cloned and given to the bot', () => {
    const [{ game }] = Game.replay(play(still(), 'left hard-drop').save());
    expect([game.act, game.edit, game.undo, game.recording]).to.eql(Array(4).fill(undefined));
    expect(play(game.clone(), bestPlacement(game).actions.join(' ')).pieces).to.equal(1);
    expect(game.pieces).to.equal(0);
  });

  it('throws what restore throws, before the first item', () => {
    const save = play(still(), 'hard-drop').save();
    const lateFault = forge({ moves: move(CODES.hardDrop) + move(CODES.left).repeat(9) });
    for (const text of ['', undefined, save.slice(0, -9), 'tb9.1.a.b', lateFault]) {
      expect(refusal(() => Game.replay(text)).message).to.equal(
        refusal(() => Game.restore(text)).message,
      );
    }
  });
});
