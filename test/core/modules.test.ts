import { expect } from '@open-wc/testing';
import { TetrisBoard } from '../../src/core/index.js';
import { ConfigError, Game } from '../../src/engine/index.js';
import * as modules from '../../src/modules/index.js';
import { FUMENS } from '../support/positions.js';
import {
  afterTest,
  catchWarnings,
  fakeClock,
  heard,
  part,
  place,
  play,
  replace,
  stackOf,
  textOf,
} from '../support/board.js';
import { click, press } from '../support/browser.js';

let tags = 0;
let clock, warnings;
beforeEach(() => {
  clock = fakeClock();
  warnings = catchWarnings();
});

/** Registers a class, and gives a function that draws a board of it. */
function mounter(Class) {
  const tag = `board-${++tags}`;
  customElements.define(tag, class extends Class {});
  return async (attributes = '', parent = place()) => {
    parent.insertAdjacentHTML('beforeend', `<${tag} ${attributes}></${tag}>`);
    const board = parent.lastChild;
    await board.updateComplete;
    return board;
  };
}

describe('the core', () => {
  const mount = mounter(TetrisBoard);

  for (const rules of ['guideline', 'simple', 'bitwise']) {
    it(`plays the same ${rules} game as the whole engine, by real keys`, async () => {
      const board = await mount(`rules="${rules}" seed="core" columns="8" gravity="2"`);
      const game = new Game({ rules, seed: 'core', columns: 8, gravity: 2 });
      const ends = heard(board, 'game-over');
      board.focus();
      await press('Enter', 'ArrowLeft', 'ArrowUp');
      for (const action of ['left', 'rotate-cw']) game.act(action);
      clock.tick(600_000);
      game.advance(600_000);
      expect(ends).to.eql([game.result]);
      expect(board.game.field).to.eql(game.field);
      expect(warnings).to.eql([]);
    });
  }

  it('takes a stack as masks, and refuses a bad one', async () => {
    expect(stackOf(await mount('columns="4" rows="4" map-masks="0, 0, 0, 0b1001"'))).to.eql([
      'X..X',
    ]);
    expect(textOf(await mount('map-masks="one"'), 'error')).to.include('Bad map-masks');
  });

  it("has none of the modules' members", async () => {
    const board = await mount();
    expect(['save', 'undo', 'hint', 'bot', 'value'].filter((name) => name in board)).to.eql([]);
  });

  it('warns once of each attribute that needs a module, and plays without it', async () => {
    const board = await mount('storage-key="a" bot class="b" data-c my-own startlevel="3"');
    board.setAttribute('bot', '5');
    board.setAttribute('timelimit', '5');
    board.start();
    expect([board.status, board.level, board.error]).to.eql(['playing', 3, null]);
    expect(warnings.map((text) => /> (\S+) needs a module/.exec(text)[1])).to.eql([
      'storage-key',
      'bot',
      'timelimit',
    ]);
  });

  it('names the module and the full script, for a property and a child too', async () => {
    const board = await mount('storage-key="a"');
    board.append(document.createElement('pre'));
    await board.updateComplete;
    board.timeLimit = 5;
    board.start();
    board.pause();
    expect(warnings.map((text) => /> (.*) needs .*: (\w+)\./.exec(text).slice(1))).to.eql([
      ['storage-key', 'storage'],
      ['A child with a stack', 'positions'],
      ['timeLimit', 'modes'],
    ]);
    for (const text of warnings) expect(text).to.include('tetris-board.min.js');
  });

  it('does the same for a keyword, and keeps the rest of its attribute', async () => {
    const board = await mount('rules="Classic" keys="undo: KeyB; hard-drop: KeyJ"');
    board.focus();
    await press('Enter', 'KeyJ');
    expect([board.game.options.rules, board.game.pieces, board.error]).to.eql([
      'guideline',
      1,
      null,
    ]);
    expect(warnings).to.have.length(2);
    expect(warnings[0]).to.match(/"Classic" in rules needs a module/);
    expect(warnings[1]).to.match(/"undo" in keys needs a module/);
  });
});

describe('use', () => {
  const { editor, hints, saves, sound } = modules;

  it('gives a subclass, and leaves its own class as it was', () => {
    const Saving = TetrisBoard.use(saves);
    const Sounding = Saving.use(sound);
    const has = ({ observedAttributes, prototype }) => [
      'save' in prototype,
      observedAttributes.includes('sound'),
    ];
    expect(Sounding.prototype).to.be.instanceOf(Saving).and.instanceOf(TetrisBoard);
    expect([Sounding, Saving, TetrisBoard].map(has)).to.eql([
      [true, true],
      [true, false],
      [false, false],
    ]);
  });

  it('gives the same board whatever the order and the repeats', async () => {
    const classes = [
      TetrisBoard.use(saves, hints, sound),
      TetrisBoard.use(sound, hints, hints).use(saves, sound),
    ];
    const shown = [];
    for (const Class of classes) {
      const board = await mounter(Class)('seed="a" practice hints sound');
      shown.push(board.shadowRoot.innerHTML);
    }
    expect(shown[0]).to.include('Undo').and.equal(shown[1]);
  });

  it('brings the modules that one needs', async () => {
    const board = await mounter(TetrisBoard.use(editor))('readonly field="XX.."');
    expect([stackOf(board), board.pageCount, warnings]).to.eql([['XX..'], 1, []]);
  });

  it('says so when it is given something else', () => {
    for (const stranger of ['sound', undefined, [sound]]) {
      expect(() => TetrisBoard.use(stranger)).to.throw(ConfigError, 'tetris-board/modules');
    }
  });
});

/** What each module does, on a class that has no other. */
const ALONE = {
  async bot(mount) {
    const board = await mount('bot="10" autostart');
    clock.tick(1000);
    expect(board.game.pieces).to.equal(10);
  },
  async countdown(mount) {
    const board = await mount('countdown="2"');
    await click(part(board, 'start'));
    expect([board.status, textOf(board, 'countdown')]).to.eql(['ready', '2']);
    clock.tick(2000);
    expect(board.status).to.equal('playing');
  },
  async diagrams(mount) {
    const board = await mount(`readonly fumen="${FUMENS.steps}"`);
    board.showPage(2);
    expect([board.game, board.page]).to.eql([null, 2]);
  },
  async editor(mount) {
    const form = place('<form></form>').firstChild;
    const board = await mount('editable name="stack" columns="4" rows="4"', form);
    board.focus();
    await press('KeyT');
    expect(new FormData(form).get('stack')).to.equal('T...');
  },
  async gamepad(mount) {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 12 }));
    const pad = { index: 0, mapping: 'standard', axes: [0, 0], buttons };
    replace(navigator, 'getGamepads', { value: () => [pad] });
    const board = await mount('gamepad="0" autostart');
    clock.tick(20);
    expect(board.game.pieces).to.equal(1);
  },
  async hints(mount) {
    const board = await mount('hints autostart');
    board.focus();
    await press('KeyH');
    await clock.tickAsync(100);
    expect(textOf(board, 'hint-text')).to.include('on the dots');
  },
  async languages(mount) {
    expect(textOf(await mount('lang="ja"'), 'start')).to.equal('スタート');
  },
  async modes(mount) {
    const board = await mount('rules="classic" shapes="I" columns="4" goal="lines:1" autostart');
    expect(textOf(board, 'goal')).to.include('Clear a line');
    expect(play(board, 'hard-drop').game.result.won).to.equal(true);
  },
  async online(mount) {
    const ports = [new EventTarget(), new EventTarget()];
    const boards = [await mount('columns="5"'), await mount('remote')];
    for (const [i, board] of boards.entries()) {
      const send = (data) => ports[1 - i].dispatchEvent(new MessageEvent('message', { data }));
      await Object.assign(board, { channel: Object.assign(ports[i], { send }) }).updateComplete;
    }
    clock.tick(1000);
    expect(boards[1].save()).to.equal(boards[0].save());
  },
  async positions(mount) {
    const board = await mount('field="SS.." queue="S" mirror');
    expect([stackOf(board), board.game.piece.type]).to.eql([['..ZZ'], 'Z']);
  },
  async saves(mount) {
    const board = play(await mount('practice autostart'), 'hard-drop');
    const viewer = await mount(`replay="${board.save()}"`);
    expect([board.undo(), board.game.pieces]).to.eql([true, 0]);
    expect(part(viewer, 'seek')).to.not.equal(null);
  },
  async settings(mount) {
    const board = await mount('settings');
    await click(part(board, 'settings'));
    // There is no sound to choose.
    expect(textOf(board, 'settings-panel')).to.include('Handling').and.not.include('Sound');
  },
  async skins(mount) {
    const board = await mount('skin="candy"');
    expect(getComputedStyle(part(board, 'filled')).borderRadius).to.equal('32%');
  },
  async sound(mount) {
    const board = await mount('sound');
    await click(part(board, 'mute'));
    expect([part(board, 'mute').ariaLabel, board.sound]).to.eql(['Unmute', true]);
  },
  async stats(mount) {
    const board = await mount('hud="faults" autostart');
    board.focus();
    await press('ArrowLeft', 'ArrowRight', 'Space');
    expect([board.stats.keys, textOf(board, 'figures')]).to.eql([3, 'Faults 2']);
  },
  async storage(mount) {
    afterTest(() => localStorage.clear());
    const board = play(await mount('storage-key="alone" autostart'), 'hard-drop');
    const again = await mount('storage-key="alone"');
    expect([again.status, again.game.field]).to.eql(['paused', board.game.field]);
  },
  async versus(mount) {
    const [board, rival] = [await mount('id="one"'), await mount('opponent="one"')];
    board.start();
    board.addGarbage(2);
    expect([rival.status, board.game.pendingGarbage]).to.eql(['playing', 2]);
  },
};

describe('alone on the core', () => {
  for (const [name, module] of Object.entries(modules)) {
    it(`${name} does its job`, async () => {
      await ALONE[name](mounter(TetrisBoard.use(module)));
      expect(warnings).to.eql([]);
    });
  }
});
