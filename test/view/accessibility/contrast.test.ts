import { expect } from '@open-wc/testing';
import { fakeClock, parts, started } from '../../support/board.js';
import { press } from '../../support/browser.js';
import { backgroundsOf, contrast, outlineOf } from './colour.js';
import { EVERY_TYPE, SCENES, THEMES, TYPES } from './states.js';

const [TEXT, GRAPHICS] = [4.5, 3];

/** The elements that hold words or an icon of their own. */
function inkedElements(board) {
  const hasWords = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim();
  return [...board.shadowRoot.querySelectorAll(':not([role=status])')].filter(
    (element) =>
      element.checkVisibility() &&
      (element.localName === 'svg' || [...element.childNodes].some(hasWords)),
  );
}

describe('contrast', () => {
  beforeEach(() => void fakeClock());

  it('is measured as WCAG defines it', () => {
    expect(contrast(['white'], 'black')).to.be.closeTo(21, 0.01);
    expect(contrast(['white'], '#767676')).to.be.closeTo(4.54, 0.01);
  });

  for (const theme of THEMES) {
    describe(`in the ${theme} theme`, () => {
      it('is 4.5 or more for every word and icon', async () => {
        for (const [name, show] of Object.entries(SCENES)) {
          const board = await show(`theme="${theme}"`);
          const elements = inkedElements(board);
          if (name !== 'diagram') expect(elements, name).not.to.be.empty;
          for (const element of elements) {
            const ratio = contrast(backgroundsOf(element), getComputedStyle(element).color);
            expect(ratio, `${name}: ${element.textContent.trim()}`).to.be.at.least(TEXT);
          }
          board.remove();
        }
      });

      it('is 3 or more for every cell and ghost, by its fill or its outline', async () => {
        for (const type of TYPES) {
          const board = await started(
            `theme="${theme}" rows="6" queue="${type.repeat(2)}" ${EVERY_TYPE}`,
          );
          const cells = [type, 'garbage'].flatMap((name) => parts(board, name));
          expect(cells).to.have.length(14);
          for (const cell of cells) {
            const behind = backgroundsOf(cell.parentElement);
            const fill = getComputedStyle(cell).backgroundColor;
            const ratio = Math.max(contrast(behind, fill), contrast(behind, fill, outlineOf(cell)));
            expect(ratio, `${cell.part}`).to.be.at.least(GRAPHICS);
          }
        }
      });

      for (const scheme of ['light', 'dark']) {
        it(`is 3 or more for the focus ring, in a ${scheme} page`, async () => {
          const board = await SCENES.ready(`theme="${theme}"`);
          const page = scheme === 'light' ? 'white' : '#121212';
          board.parentElement.style.cssText = `color-scheme: ${scheme}; background: ${page}`;
          board.insertAdjacentHTML('beforebegin', '<input />');
          board.previousSibling.focus();
          // The board itself, and then its buttons.
          for (let stop = 0; stop < 3; stop++) {
            await press('Tab');
            const focused = board.shadowRoot.activeElement;
            const style = getComputedStyle(focused);
            expect(style.outlineStyle).not.to.equal('none');
            expect(parseFloat(style.outlineWidth)).to.be.at.least(2);
            const behind = backgroundsOf(
              parseFloat(style.outlineOffset) < 0 ? focused : focused.parentElement,
            );
            const ratio = contrast([page, ...behind], style.outlineColor);
            expect(ratio, `${focused.part}`).to.be.at.least(GRAPHICS);
          }
        });
      }
    });
  }
});
