// Takes the README's picture from the built script.
import { launchChromium } from './chromium.js';
import { serve } from './serve.js';

/** @typedef {{ TetrisBoardLib: typeof import('../src/script.js') }} Globals */

const PAGE = `<!doctype html>
<meta charset="utf-8" />
<script src="dist/tetris-board.min.js"></script>
<body style="display: flex; gap: 20px; width: max-content; margin: 0; padding: 2px; --tetris-cell-size: 20px">
  <tetris-board seed="morning" data-pieces="5"
    field="J........./JJJ....SS./OOZZ..SST./OOLZZOOTT./LLLIIOOJT./ZZTTTSSJ.L/.ZZTSSJJLL"></tetris-board>
  <tetris-board seed="evening" theme="dark" data-pieces="4"
    field="LL......../.L..OO..../.LSSOO.ZZ./TSSJJJ..ZZ/TTXXXJXX.X/TXXX.XXXXX/XXXX.XXXXX"></tetris-board>
  <div style="display: flex; flex-direction: column; justify-content: space-between">
    <tetris-board rules="bitwise" seed="noon" data-pieces="4" style="--tetris-cell-size: 19px"></tetris-board>
    <div style="display: flex; justify-content: space-between; --tetris-cell-size: 12px">
      <tetris-board readonly field="........../JJLL....../JZZ...SSOO/JIZZ.SSLOO"></tetris-board>
      <tetris-board readonly field="........../JJLL....../JZZTTTSSOO/JIZZTSSLOO"></tetris-board>
    </div>
  </div>
</body>`;

const server = await serve(new URL('..', import.meta.url), { pages: { '/index.html': PAGE } });
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1100, height: 600, deviceScaleFactor: 2 });
  await page.goto(server.url);
  await page.$$eval('tetris-board[data-pieces]', async (boards) => {
    const { bestPlacement } = /** @type {Window & Globals} */ (/** @type {Window} */ (window))
      .TetrisBoardLib;
    for (const board of boards) {
      board.gravity = 0;
      board.start();
      while (board.game && board.game.pieces < Number(board.dataset.pieces)) {
        for (const action of bestPlacement(board.game)?.actions ?? []) {
          board.act(action);
        }
      }
      for (let row = 0; row < 3; row++) board.act('step');
      await board.updateComplete;
      for (const animation of board.shadowRoot?.getAnimations() ?? []) animation.finish();
    }
  });
  const body = await page.$('body');
  await body?.screenshot({ path: 'docs/picture.png', omitBackground: true });
} finally {
  await browser.close();
  await server.close();
}
