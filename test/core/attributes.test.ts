import { expect } from '@open-wc/testing';
import { fakeClock, mount, place, play, record, started } from '../support/board.js';
import { FUMENS, playedGame } from '../support/positions.js';

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** The attribute, its text, its property's value, the option in effect, and the default one. */
const GAME_ATTRIBUTES = [
  ['columns', '6', 6, 6, 10],
  ['rows', '128', 128, 128, 20],
  ['rules', 'simple', 'simple', 'simple', 'guideline'],
  ['start-level', '20', 20, 20, 1],
  ['gravity', '0.5', 0.5, 0.5, null],
  ['hold', 'off', 'off', false, true],
  ['goal', 'lines:40', 'lines:40', 'lines:40', null],
  ['time-limit', '86400', 86_400, 86_400, null],
  ['field', 'xx__/XXX.', 'xx__/XXX.', ['XX..', 'XXX.'], []],
  ['queue', 't, i …', 't, i …', 'TI...', null],
  ['held', 'L', 'L', 'L', null],
];

/** The attribute, its text, and its property's value. */
const PLAY_ATTRIBUTES = [
  ['autostart', '', true],
  ['loop', '', true],
  ['previews', '0', 0],
  ['ghost', 'off', 'off'],
  ['hud', 'off', false],
  ['controls', '', 'on'],
  ['disallow', 'pause restart', 'pause restart'],
  ['keyboard', 'page', 'page'],
  ['keys', 'wasd', 'wasd'],
  ['gamepad', '1', 1],
  ['das', '0', 0],
  ['arr', '1000', 1000],
  ['soft-drop', 'instant', 'instant'],
  ['theme', 'paper', 'paper'],
  ['patterns', '', 'on'],
  ['sound', '', true],
  ['practice', '', true],
  ['storage-key', 'attributes', 'attributes'],
  ['bot', '0.5', 0.5],
  ['opponent', 'nobody', 'nobody'],
];

afterEach(() => localStorage.clear());

describe('an attribute that says what the game is', () => {
  for (const [name, text, value, inEffect, byDefault] of GAME_ATTRIBUTES) {
    const property = camelCase(name);

    it(`${name} gives a fresh game when it is set, and the default when it is removed`, async () => {
      const board = play(await started(), 'hard-drop');
      board.setAttribute(name, text);
      expect(board[property]).to.eql(value);
      expect([board.status, board.score]).to.eql(['ready', 0]);
      expect(board.game.options[property]).to.eql(inEffect);

      board.start();
      board.removeAttribute(name);
      expect(board.status).to.equal('ready');
      expect(board.game.options[property]).to.eql(byDefault);
    });

    it(`${name} works as a property, which null and undefined restore`, async () => {
      const board = await mount();
      for (const nothing of [null, undefined]) {
        board[property] = value;
        expect(board.game.options[property]).to.eql(inEffect);
        board[property] = nothing;
        expect(board.game.options[property]).to.eql(byDefault);
      }
      expect(board.error).to.equal(null);
    });
  }

  for (const [rules, options] of Object.entries({
    guideline: { columns: 10, rows: 20, hold: true },
    simple: { columns: 10, rows: 20, hold: false },
    bitwise: { columns: 6, rows: 12, hold: false },
  })) {
    it(`takes its default from the ${rules} rules, while its property stays unset`, async () => {
      const board = await mount(`rules="${rules}"`);
      expect(board.game.options).to.include(options);
      expect([board.columns, board.rows, board.hold]).to.eql([undefined, undefined, 'auto']);
    });
  }

  it('start-level sets the level', async () => {
    expect((await mount('start-level="7"')).level).to.equal(7);
  });

  it('seed deals the same pieces as the engine, in every game', async () => {
    const { piece, next } = playedGame({ seed: ' Daily 7 ' }, 'hard-drop');
    const board = await mount('seed=" Daily 7 "');
    for (let round = 0; round < 2; round++) {
      board.reset();
      board.start();
      expect(play(board, 'hard-drop').game).to.deep.include({ piece, next });
    }
  });

  it('without a seed, each game has a new one and the property stays unset', async () => {
    const board = await mount();
    const { seed } = board.game.options;
    board.reset();
    expect(board.game.options.seed).not.to.equal(seed);
    expect(board.seed).to.equal(undefined);
  });
});

describe('an attribute that says how it looks and is played', () => {
  for (const [name, text, value] of PLAY_ATTRIBUTES) {
    it(`${name} comes and goes without disturbing the game`, async () => {
      fakeClock();
      const board = play(await started(), 'hard-drop left');
      const property = camelCase(name);
      const [game, save, byDefault] = [board.game, board.save(), board[property]];

      board.setAttribute(name, text);
      await board.updateComplete;
      expect([board[property], board.error]).to.eql([value, null]);
      board.removeAttribute(name);
      await board.updateComplete;

      expect(board[property]).to.equal(byDefault);
      expect([board.game === game, board.save(), board.status]).to.eql([true, save, 'playing']);
    });
  }

  it('has the documented default', async () => {
    const board = await mount();
    const defaults = {
      ...{ autostart: false, loop: false, hud: true, sound: false, practice: false },
      ...{ ghost: 'auto', controls: 'auto', patterns: 'auto', readOnly: false },
      ...{ keyboard: 'focus', gamepad: 'auto', das: 167, arr: 33, softDrop: 20 },
    };
    for (const [name, value] of Object.entries(defaults)) expect(board[name], name).to.equal(value);
  });
});

describe('values', () => {
  it('ignore letter case and surrounding spaces in keywords', async () => {
    const board = await mount(
      'rules=" BitWise " goal=" Lines:3 " held=" t " theme=" DARK" keyboard="OFF " columns=" 8 " gamepad="Off" soft-drop=" INSTANT" disallow=" Pause "',
    );
    expect(board.error).to.equal(null);
    expect(board.game.options).to.include({
      rules: 'bitwise',
      goal: 'lines:3',
      held: 'T',
      columns: 8,
    });
  });

  const switches = {
    '': true,
    on: true,
    true: true,
    yes: true,
    off: false,
    no: false,
    ' FALSE ': false,
  };
  for (const [text, isOn] of Object.entries(switches)) {
    it(`turn a switch ${isOn ? 'on' : 'off'} with "${text}"`, async () => {
      const board = await mount(
        `rules="${isOn ? 'simple' : 'guideline'}" hold="${text}" autostart="${text}"`,
      );
      expect([board.game.options.hold, board.status]).to.eql([isOn, isOn ? 'playing' : 'ready']);
    });
  }

  it('may be booleans or auto for a switch whose default depends on the rules', async () => {
    const board = await mount();
    const results = [false, true, 'off', 'auto'].map((value) => {
      board.hold = value;
      return [board.hold, board.game.options.hold];
    });
    expect(results).to.eql([
      ['off', false],
      ['on', true],
      ['off', false],
      ['auto', true],
    ]);
  });

  it('never become attributes of the element', async () => {
    const board = await mount();
    Object.assign(board, {
      columns: 6,
      autostart: true,
      theme: 'dark',
      queue: 'O',
      practice: true,
    });
    board.focus();
    await play(board, 'hard-drop').updateComplete;
    expect(board.getAttributeNames()).to.eql([]);
  });

  it('are taken from properties that were set before the upgrade', async () => {
    const board = document.implementation.createHTMLDocument().createElement('tetris-board');
    Object.assign(board, { columns: 6, rows: 8 });
    place().append(board);
    board.rows = 9;
    await board.updateComplete;
    expect(board.game.options).to.include({ columns: 6, rows: 9 });
    board.columns = 7;
    expect(board.game.columns).to.equal(7);
  });

  it('count for a board that is not in the page yet', () => {
    const board = document.createElement('tetris-board');
    board.columns = 5;
    expect([board.game.columns, board.status]).to.eql([5, 'ready']);
  });
});

describe('changes', () => {
  it('count for a method that is called straight after them', async () => {
    const board = await mount();
    board.columns = 6;
    board.start();
    await board.updateComplete;
    expect([board.status, board.game.columns]).to.eql(['playing', 6]);
  });

  for (const order of ['columns field', 'field columns']) {
    it(`are judged together, in the order ${order}`, async () => {
      const board = await mount('columns="4" field="XX.."');
      const errors = record(board, ['config-error']);
      for (const name of order.split(' ')) board[name] = { columns: 6, field: 'XXX...' }[name];
      await board.updateComplete;
      expect([errors, board.game.columns]).to.eql([[], 6]);
    });
  }

  it('do nothing when they are taken back in time', async () => {
    const board = await started('columns="6"');
    board.columns = 'ten';
    board.columns = 6;
    await board.updateComplete;
    expect([board.status, board.error]).to.eql(['playing', null]);
  });

  const equalValues = [
    ['columns="6"', { columns: 6 }],
    ['rules="simple"', { rules: ' SIMPLE ' }],
    ['seed="7"', { seed: 7 }],
    ['hold', { hold: true }],
    ['queue="TI..."', { queue: 't i …' }],
    ['field="XX.."', { field: '\n  gg__\n' }],
    ['map-masks="0, 0b11"', { mapMasks: [0, 3] }],
    [`fumen="${FUMENS.tiny}"`, { fumen: `https://example.com/?${FUMENS.tiny}` }],
    ['', { rules: 'guideline', startLevel: 1, goal: undefined, readOnly: false }],
  ];
  for (const [attributes, values] of equalValues) {
    it(`do nothing when ${Object.keys(values)} is set to an equal value`, async () => {
      fakeClock();
      const board = await started(attributes);
      const events = record(board);
      await Object.assign(board, values).updateComplete;
      expect([board.status, events]).to.eql(['playing', []]);
    });
  }
});
