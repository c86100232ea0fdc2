import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { Worker } from 'node:worker_threads';
import * as engine from 'tetris-board/engine';
import { reactive, ref } from 'vue';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/serve.js';

const { ConfigError, Game } = engine;
const samples = JSON.parse(readFileSync(new URL('../fixtures/saves.json', import.meta.url)));

describe('tetris-board/engine in Node', () => {
  it('gives Game and ConfigError, and nothing else', () => {
    assert.deepEqual(Object.keys(engine), ['ConfigError', 'Game']);
    assert.throws(() => new Game({ columns: 3 }), ConfigError);
  });

  for (const { about, save, state } of samples) {
    it(`opens a committed save: ${about}`, () => {
      const game = Game.restore(save);
      for (const [name, value] of Object.entries(state)) assert.deepEqual(game[name], value, name);
    });
  }

  it('works in a worker thread', async () => {
    const [{ save, state }] = samples;
    const source = `
      const { parentPort, workerData } = require('node:worker_threads');
      import(workerData.engine).then(({ Game }) => {
        parentPort.postMessage(Game.restore(workerData.save).result);
      });`;
    const workerData = { engine: import.meta.resolve('tetris-board/engine'), save };
    const [result] = await once(new Worker(source, { eval: true, workerData }), 'message');
    assert.deepEqual(result, state.result);
  });
});

describe('a game played in a browser', () => {
  /** Runs on both sides: the state now, and after playing on to the end. */
  function nowAndLater(game) {
    const look = ({ score, lines, elapsed, field, piece, next, held, result }) => ({
      score,
      lines,
      elapsed,
      field,
      piece,
      next,
      held,
      result,
    });
    const now = look(game);
    for (const action of ['rotate-cw', 'left', 'hard-drop', 'hold']) game.act(action);
    game.advance(1e9);
    return [now, look(game)];
  }

  it('restores in Node to the same score, stack and time, and goes on in the same way', async (t) => {
    const html = `<!doctype html><script src="tetris-board.min.js"></script>
      <tetris-board start-level="5" field="XXX....XXX" queue="I..."></tetris-board>`;
    const dist = new URL('../../dist/', import.meta.url);
    const site = await serve(dist, { pages: { '/index.html': html } });
    t.after(() => site.close());
    const browser = await launchChromium();
    t.after(() => browser.close());

    const page = await browser.newPage();
    await page.goto(site.url);
    const board = await page.$('tetris-board');
    await board.evaluate((element) => {
      element.focus();
      element.start();
    });
    for (const key of ['Space', 'ArrowLeft', 'KeyX', 'Space', 'KeyC', 'ArrowRight', 'ArrowDown']) {
      await page.keyboard.press(key);
    }
    const save = await board.evaluate((element) => {
      element.pause();
      return element.save();
    });
    const copy = await board.evaluateHandle((element) => element.game.clone());
    const inBrowser = await copy.evaluate(nowAndLater);

    assert.equal(inBrowser[0].lines, 1);
    assert.ok(inBrowser[0].held && inBrowser[0].elapsed > 0);
    assert.deepEqual(nowAndLater(Game.restore(save)), inBrowser);
  });
});

describe("a game in Vue's reactive state", () => {
  it('plays, as do its clone and the games of its replay', () => {
    const game = ref(new Game(reactive({ queue: ['T', 'I'], field: ['XX....'] })));
    assert.equal(game.value.act('hard-drop'), true);
    const state = reactive({ copy: game.value.clone(), events: Game.replay(game.value.save()) });
    assert.equal(state.copy.undo(), true);
    assert.equal(reactive([...state.events])[0].game.pieces, 1);
  });
});
