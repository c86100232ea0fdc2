import { expect } from '@open-wc/testing';
import { ConfigError } from '../../src/engine/index.js';
import { catchWarnings, heard, mount, parts, place, started, textOf } from '../support/board.js';
import { FUMENS, playedGame } from '../support/positions.js';

let warnings;
beforeEach(() => (warnings = catchWarnings()));

/** Mounts a board, and gives it with the errors that it reported. */
async function mountBad(attributes, children) {
  const errors = heard(document, 'config-error');
  return [await mount(attributes, children), errors];
}

describe('a bad value', () => {
  /** The attribute, bad values, and something that the message says is allowed. */
  const cases = [
    ['columns', ['ten', '0', '2.5', '1000000', '3', '129', ''], '4 to 128'],
    ['rows', ['-20', 'NaN', 'Infinity'], '4 to 128'],
    ['rules', ['chess', 'constructor'], 'bitwise'],
    ['seed', ['s'.repeat(257)], '256'],
    ['start-level', ['0', '21'], '1 to 20'],
    ['gravity', ['-1', '1201'], '1200'],
    ['goal', ['lines', 'lines:0', 'win:3'], 'lines:'],
    ['time-limit', ['0', '86401', '2:00'], '86'],
    ['fumen-page', ['0'], 'whole number'],
    ['held', ['Q', 'TT'], 'I, J'],
    ['previews', ['7'], '0 to 6'],
    ['disallow', ['hold'], 'restart'],
    ['lines-per-level', ['-1', '1001'], '0 to 1000'],
    ['points', ['', 'many', '1.5'], 'whole number'],
    ['top-out', ['never'], 'clear'],
    ['spins', ['every'], 'all-mini'],
    ['lock-delay', ['-1', '10001', 'slow'], '0 to 10000'],
    ['lock-resets', ['1001', '1.5'], '0 to 1000'],
    ['entry-delay', ['2001'], '0 to 2000'],
    ['clear-delay', ['-1'], '0 to 2000'],
    ['attack', ['', 'lots'], 'whole number'],
    ['start-garbage', ['-1', 'ten'], 'whole number'],
    ['hud', ['speed'], 'pace'],
    ['settings', ['colours'], 'handling'],
    ['countdown', ['11'], '0 to 10'],
    ['bot-style', ['wild'], 'attack'],
    ['keyboard', ['window'], 'page'],
    ['keys', ['jump'], 'wasd'],
    ['gamepad', ['-1'], 'auto'],
    ['das', ['1001'], '1000'],
    ['arr', ['fast'], '1000'],
    ['soft-drop', ['0', '101'], 'instant'],
    ['theme', ['blue'], 'slate'],
    ['bot', ['0', '61', '-1'], '60'],
  ];
  for (const [attribute, values, allowed] of cases) {
    it(`of ${attribute} is reported once, and the default applies`, async () => {
      const { options } = (await mount()).game;
      for (const value of values) {
        const [board, errors] = await mountBad(`${attribute}="${value}"`);
        board.start();
        await board.updateComplete;

        expect(errors, value).to.have.length(1);
        const [{ message }] = errors;
        expect(errors).to.eql([{ attribute, value, message }]);
        expect(message).to.include(attribute).and.include(value.slice(0, 20)).and.include(allowed);
        expect(warnings.splice(0)).to.eql([`<tetris-board> ${message}`]);
        expect(board.error).to.be.instanceOf(ConfigError).and.include(errors[0]);

        expect([board.status, parts(board, 'error').length]).to.eql(['playing', 0]);
        expect({ ...board.game.options, seed: options.seed }).to.eql(options);
      }
    });
  }

  it('of any JavaScript type never throws out of any property', async () => {
    const board = await mount();
    const circular = {};
    circular.self = circular;
    const values = [
      NaN,
      -1,
      10n,
      Symbol('s'),
      Object.create(null),
      circular,
      [[]],
      [10n],
      () => [],
    ];
    const names =
      `columns rows rules seed startLevel gravity hold goal timeLimit mapMasks field fumen
      fumenPage queue held readOnly pieceMasks replay autostart loop previews ghost hud controls
      disallow keyboard keys gamepad das arr softDrop theme patterns practice bot opponent messages
      strategy remote player channel`.split(/\s+/);
    for (const name of names) {
      for (const value of values) {
        board[name] = value;
        await board.updateComplete;
      }
      board[name] = null;
      expect(board.error, name).to.equal(null);
    }
  });

  it('stays in the property, and is not reported again for other changes', async () => {
    const [board, errors] = await mountBad('columns="ten"');
    board.setAttribute('columns', 'ten');
    await Object.assign(board, { rows: 8, theme: 'dark' }).updateComplete;
    board.reset();
    expect([board.columns, errors.length, warnings.length]).to.eql(['ten', 1, 1]);
  });

  it('is reported again if it comes back after being put right', async () => {
    const [board, errors] = await mountBad('columns="ten"');
    board.columns = 6;
    expect(board.error).to.equal(null);
    board.columns = 'ten';
    await board.updateComplete;
    expect([errors.length, board.game.columns]).to.eql([2, 10]);
  });

  it('is reported beside other bad values, and error moves on as each is put right', async () => {
    const [board, errors] = await mountBad('columns="ten" das="slow"');
    expect(errors.map(({ attribute }) => attribute)).to.have.members(['columns', 'das']);
    board.columns = null;
    expect(board.error.attribute).to.equal('das');
  });

  it('for how it looks leaves the game playing', async () => {
    const board = await started();
    board.theme = 'blue';
    expect([board.error.attribute, board.status]).to.eql(['theme', 'playing']);
  });

  for (const [attribute, attributes] of [
    ['held', 'rules="bitwise" held="S"'],
    ['fumen-page', `fumen="${FUMENS.steps}" fumen-page="4"`],
  ]) {
    it(`of ${attribute} that only others make bad is reported, and the game starts`, async () => {
      const [board, errors] = await mountBad(`autostart ${attributes}`);
      expect(errors.map((error) => error.attribute)).to.eql([attribute]);
      expect([board.status, board.error.attribute]).to.eql(['playing', attribute]);
    });
  }

  it('is reported for a board that is made by script and then added', async () => {
    const box = place();
    const errors = heard(box, 'config-error');
    const board = Object.assign(document.createElement('tetris-board'), { columns: 2 });
    box.append(board);
    await board.updateComplete;
    expect(errors.map(({ value }) => value)).to.eql([2]);
  });
});

describe('a bad stack, queue or replay', () => {
  const save = playedGame({}, 'left hard-drop').save();
  /** What is wrong, the attribute at fault, the attributes, the cause, and any children. */
  const cases = [
    ['an unknown character', 'field', 'field="XX../XX?."', /column \d/],
    ['rows of unequal width', 'field', 'field="XX../XXX"', /wide|width/],
    ['a width other than columns', 'field', 'field="XX.." columns="6"', /4 .* 6/],
    ['a stack taller than rows', 'field', `field="${'X.../'.repeat(4)}X..." rows="4"`, /5 .* 4/],
    ['a stack too narrow for a board', 'field', 'field="X."', /4 to 128/],
    ['a bad <pre>', 'field', '', /line 2, column 3/, '<pre>XX..\nXX?.</pre>'],
    ['a negative mask', 'map-masks', 'map-masks="0, -1"', /mask 2/],
    ['a fractional mask', 'map-masks', 'map-masks="1.5"', /mask 1/],
    ['a mask that is too wide', 'map-masks', 'map-masks="64" columns="6"', /too wide/],
    ['too many masks', 'map-masks', 'map-masks="1,1,1,1,1" rows="4"', /5 .* 4/],
    ['a piece mask that is too wide', 'piece-masks', 'readonly piece-masks="1024"', /too wide/],
    ['a diagram taller than rows', 'fumen', `readonly fumen="${FUMENS.tall}" rows="6"`, /18 .* 6/],
    ['a fumen that is cut short', 'fumen', `fumen="${FUMENS.steps.slice(0, 20)}"`, /cut|damaged/],
    ['a fumen on other columns', 'fumen', `fumen="${FUMENS.tiny}" columns="6"`, /10 .* 6/],
    ['a letter that is no piece', 'queue', 'queue="TIX"', /"X"/],
    ['a piece that the rules lack', 'queue', 'queue="TS" rules="bitwise"', /no S/],
    ['a replay that is no save', 'replay', 'replay="hello"', /save/],
    ['a replay that is cut short', 'replay', `replay="${save.slice(0, -3)}"`, /cut/],
  ];
  for (const [fault, attribute, attributes, cause, children] of cases) {
    it(`shows ${fault} on the board, reports it once, and does not start`, async () => {
      const [board, errors] = await mountBad(`autostart ${attributes}`, children);
      board.start();
      await board.updateComplete;
      expect(errors.map((error) => error.attribute)).to.eql([attribute]);
      expect(warnings).to.have.length(1);
      expect(board.error.message).to.equal(errors[0].message).and.match(cause);
      expect(textOf(board, 'error')).to.equal(errors[0].message.replace(/\s+/g, ' '));
      expect([board.status, board.game, board.act('left')]).to.eql(['ready', null, false]);
    });
  }

  it('stops a game that was playing, and the board recovers when it is put right', async () => {
    const board = await started('autostart');
    await Object.assign(board, { queue: '?' }).updateComplete;
    expect([board.status, parts(board, 'error').length]).to.eql(['ready', 1]);
    await Object.assign(board, { queue: 'T' }).updateComplete;
    expect([board.status, parts(board, 'error').length, board.error]).to.eql(['playing', 0, null]);
    expect(parts(board, 'filled t')).to.have.length(4);
  });

  it('does not keep a start() for later', async () => {
    const board = await started('queue="?"');
    board.queue = 'T';
    expect(board.status).to.equal('ready');
  });

  it('comes first in error, before a value that has a default', async () => {
    expect((await mount('das="slow" queue="?"')).error.attribute).to.equal('queue');
  });

  it('is shown as text, never as markup', async () => {
    const board = await mount('field="<img src=x>"');
    expect(textOf(board, 'error')).to.include('<img src=x>');
    expect(board.shadowRoot.querySelectorAll('img')).to.have.length(0);
  });
});
