// Films the README's picture, an animated PNG, from the built script. It needs ffmpeg.
import { execFileSync } from 'node:child_process';
import { launchChromium } from './chromium.js';
import { serve } from './serve.js';

/** @typedef {{ TetrisBoardLib: typeof import('../src/script.js') }} Globals */

const FRAMES_A_SECOND = 20;
/** Each drop costs about 40 kB, and the picture should stay under 500. */
const SECONDS = 6;

const PAGE = `<!doctype html>
<meta charset="utf-8" />
<script src="dist/tetris-board.min.js"></script>
<body style="display: flex; gap: 16px; width: max-content; margin: 0; padding: 20px; background: #4f46d6; --tetris-cell-size: 20px">
  <tetris-board rows="16" seed="morning" queue="LOI..." gravity="0" previews="3" hud="score lines next held" data-style="attack" data-rest="14"
    field="J........./JJJ..ZZSS./OOT..SSST./OOTTZOOTT./LLTZZOOJT./LIIIISSJJ."></tetris-board>
  <tetris-board rows="16" seed="evening" theme="dark" skin="neon" gravity="0" previews="3" hud="score lines next held"
    shapes="F: .XX/XX./.X.; P: XX/XX/X.; U: X.X/XXX; V: X../X../XXX; L: ...X/XXXX; Y: ..X./XXXX" start-garbage="3" data-rest="19"></tetris-board>
  <tetris-board rows="16" seed="noon" skin="candy" queue="T..." gravity="0" previews="3" hud="score lines next held" data-style="attack" data-rest="34"
    field="JJLL....../JZZ...SSOO/JIZZ.SSLOO/IILLL.JJTT"></tetris-board>
</body>`;

/**
 * In the page: gives a function that moves the bots and the effects on by one frame. Nothing moves
 * between its calls, so a slow machine takes the same film.
 * @param {import('../src/index.js').TetrisBoard[]} boards
 * @param {number} frameMs
 */
function direct(boards, frameMs) {
  const { bestPlacement } = /** @type {Window & Globals} */ (/** @type {Window} */ (window))
    .TetrisBoardLib;

  /** @param {import('../src/index.js').TetrisBoard} board */
  function* play(board) {
    const style = board.dataset.style ? 'attack' : 'survive';
    board.start();
    while (board.game && !board.game.result) {
      for (let frame = 0; frame < Number(board.dataset.rest); frame++) yield;
      for (const action of bestPlacement(board.game, { style })?.actions ?? []) {
        yield board.act(action);
        if (action !== 'soft-drop') yield;
      }
    }
  }

  const players = boards.map(play);
  return async () => {
    for (const player of players) player.next();
    await Promise.all(boards.map((board) => board.updateComplete));
    for (const animation of boards.flatMap((board) => board.shadowRoot?.getAnimations() ?? [])) {
      const time = animation.playState === 'paused' ? Number(animation.currentTime) + frameMs : 0;
      animation.pause();
      animation.currentTime = time;
      if (time >= Number(animation.effect?.getComputedTiming().endTime)) animation.finish();
    }
  };
}

const server = await serve(new URL('..', import.meta.url), { pages: { '/index.html': PAGE } });
const browser = await launchChromium();
const frames = [];
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1100, height: 600 });
  await page.goto(server.url);
  const clip = (await (await page.$('body'))?.boundingBox()) ?? undefined;
  const boards = await page.evaluateHandle(() => [...document.querySelectorAll('tetris-board')]);
  const nextFrame = await page.evaluateHandle(direct, boards, 1000 / FRAMES_A_SECOND);
  while (frames.length < SECONDS * FRAMES_A_SECOND) {
    await nextFrame.evaluate((step) => step());
    frames.push(
      await page.screenshot({ clip, captureBeyondViewport: false, optimizeForSpeed: true }),
    );
  }
} finally {
  await browser.close();
  await server.close();
}

// One palette and no dithering, so that a frame stores only what has changed.
const filter = 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none';
const options = `-v error -y -framerate ${FRAMES_A_SECOND} -f image2pipe -i - -lavfi ${filter} -plays 0 -f apng`;
execFileSync('ffmpeg', [...options.split(' '), 'docs/picture.png'], {
  input: Buffer.concat(frames),
});
