import { expect } from '@open-wc/testing';
import { fakeClock, mount, part, parts, started } from '../../support/board.js';
import { can, describeIf, emulateMedia, itIf } from '../../support/browser.js';
import { backgroundsOf, contrast, luminance, outlineOf, paint } from './colour.js';
import { EVERY_TYPE, THEMES, TYPES } from './states.js';

const SIDE = 16;

/** Paints a cell's background as the browser does, and gives the luminance of each pixel. */
async function greysOf(cell) {
  const { backgroundColor, backgroundImage, backgroundSize } = getComputedStyle(cell);
  const style = `forced-color-adjust: none; height: ${SIDE}px; background: ${backgroundImage} ${backgroundColor}; background-size: ${backgroundSize}`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${SIDE}">
      <foreignObject width="100%" height="100%">
        <div xmlns="http://www.w3.org/1999/xhtml" style='${style}' />
      </foreignObject>
    </svg>`,
  )}`;
  await image.decode();
  const context = document.createElement('canvas').getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, SIDE, SIDE);
  return Array.from({ length: SIDE ** 2 }, (_, i) => luminance([...data.slice(4 * i, 4 * i + 3)]));
}

/** For each pixel, whether it stands out from the cell's own colour in greyscale. */
async function markOf(cell) {
  const fill = luminance(paint(getComputedStyle(cell).backgroundColor)) + 0.05;
  return (await greysOf(cell)).map(
    (grey) => Math.max((grey + 0.05) / fill, fill / (grey + 0.05)) >= 2.5,
  );
}

async function expectDistinctMarks(board) {
  const names = [...TYPES, 'garbage'];
  const marks = await Promise.all(names.map((name) => markOf(part(board, `filled ${name}`))));
  for (const [a, mark] of marks.entries()) {
    for (let b = 0; b < a; b++) {
      const differences = mark.filter((isInked, i) => isInked !== marks[b][i]).length;
      expect(differences / SIDE ** 2, `${names[a]} against ${names[b]}`).to.be.above(0.08);
    }
  }
}

describe('patterns', () => {
  for (const theme of THEMES) {
    it(`tell the seven pieces and garbage apart in greyscale, in the ${theme} theme`, async () => {
      await expectDistinctMarks(await mount(`readonly patterns theme="${theme}" ${EVERY_TYPE}`));
    });
  }

  it('mark the moving, coming and held piece as they mark the stack', async () => {
    const board = await started(`patterns queue="TT" held="T" ${EVERY_TYPE}`);
    const cells = [...parts(board, 'filled t'), ...parts(board, 'preview t')];
    expect(cells).to.have.length(13);
    expect(new Set(cells.map((cell) => getComputedStyle(cell).backgroundImage)).size).to.equal(1);
  });

  it('are off by default', async () => {
    const board = await mount(`readonly ${EVERY_TYPE}`);
    expect(await markOf(part(board, 'filled t'))).not.to.include(true);
  });
});

describe('the ghost', () => {
  it('is hollow, so that it differs from the stack by more than colour', async () => {
    const ghost = part(await started(), 'ghost');
    expect(
      contrast(backgroundsOf(ghost.parentElement), getComputedStyle(ghost).backgroundColor),
    ).to.be.below(1.5);
  });
});

describeIf(can.emulateMedia)('under forced colours', () => {
  for (const colorScheme of ['light', 'dark']) {
    it(`cells, ghost and marks show in a ${colorScheme} palette`, async () => {
      const board = await started(`theme="paper" queue="OO" ${EVERY_TYPE}`);
      await emulateMedia({ forcedColors: 'active', colorScheme });
      await board.updateComplete;
      const behind = backgroundsOf(part(board, 'map'));
      for (const cell of [...parts(board, 'filled'), ...parts(board, 'preview')]) {
        expect(contrast(behind, getComputedStyle(cell).backgroundColor)).to.be.at.least(3);
      }
      expect(contrast(behind, outlineOf(part(board, 'ghost')))).to.be.at.least(3);
      await expectDistinctMarks(board);
    });
  }

  it("every button's label shows on the plate that the browser puts behind text", async () => {
    await emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
    for (const button of parts(await mount('practice'), 'button')) {
      const { color, forcedColorAdjust } = getComputedStyle(button);
      const behind = forcedColorAdjust === 'none' ? backgroundsOf(button) : ['black'];
      expect(contrast(behind, color), `${button.part}`).to.be.at.least(4.5);
    }
  });

  it("the board takes the reader's palette, whatever its theme", async () => {
    await emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
    for (const theme of THEMES) {
      const board = await mount(`theme="${theme}"`);
      expect(paint(...backgroundsOf(part(board, 'map'))), theme).to.eql([0, 0, 0]);
    }
  });

  it('a page can still turn the patterns off', async () => {
    await emulateMedia({ forcedColors: 'active' });
    const board = await mount(`readonly patterns="off" ${EVERY_TYPE}`);
    expect(await markOf(part(board, 'filled t'))).not.to.include(true);
  });
});

describe('motion', () => {
  async function animationsOfClear() {
    const board = await started('queue="I..." field="XXX....XXX"');
    board.act('hard-drop');
    await board.updateComplete;
    return board.shadowRoot.getAnimations().map(({ effect }) => effect);
  }

  it('for a clear plays once and is soon over', async () => {
    const timings = (await animationsOfClear()).map((effect) => effect.getComputedTiming());
    expect(timings).not.to.be.empty;
    expect(timings.filter(({ iterations, endTime }) => iterations > 1 || endTime > 2000)).to.eql(
      [],
    );
  });

  itIf(can.emulateMedia)('is reduced on request: nothing flashes or fades', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const isGradual = (effect) => !effect.getKeyframes()[0].easing.startsWith('step');
    expect((await animationsOfClear()).filter(isGradual)).to.have.length(0);
  });

  itIf(can.emulateMedia)('is reduced on request: a bot waits to be started', async () => {
    fakeClock();
    await emulateMedia({ reducedMotion: 'reduce' });
    const board = await mount('bot autostart');
    expect(board.status).to.equal('ready');
    part(board, 'button start').click();
    expect(board.status).to.equal('playing');
  });
});
