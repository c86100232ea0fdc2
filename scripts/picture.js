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
  <tetris-board seed="evening" theme="dark" data-pieces="9" columns="11"
    shapes="F: .XX/XX./.X.; P: XX/XX/X.; U: X.X/XXX; V: X../X../XXX; W: X../XX./.XX; Y: ..X./XXXX"
    start-garbage="3"></tetris-board>
  <div style="display: flex; flex-direction: column; justify-content: space-between; align-items: center">
    <tetris-board hints data-pieces="0" rows="8" queue="TI" goal="t-spin:2" hold="off" ghost="off"
      field="JJLL....../JZZ...SSOO/JIZZ.SSLOO"></tetris-board>
    <tetris-board readonly queue="TIO" field="JJLL....../JZZ...SSOO/JIZZ.SSLOO"
      marks="...*....../...TTT..../....T....." style="--tetris-cell-size: 20px"></tetris-board>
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
      for (let row = 0; row < 2; row++) board.act('step');
      if (board.hints) await board.hint();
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
