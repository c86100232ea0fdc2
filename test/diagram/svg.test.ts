import { expect } from '@open-wc/testing';
import { diagramSvg, pieceSvg } from '../../src/diagram/index.js';
import { parseFumen } from '../../src/notation/fumen.js';
import { ConfigError } from '../../src/values/config-error.js';
import { paint } from '../view/accessibility/colour.js';
import { FUMENS } from '../support/positions.js';
import { mount, part, parts, place } from '../support/board.js';

const FIELD = 'IJLOSTZX../XX..XXXXXX';

function parsed(position) {
  const document = new DOMParser().parseFromString(diagramSvg(position), 'image/svg+xml');
  expect(document.querySelector('parsererror')).to.equal(null);
  return document.documentElement;
}

const titleOf = (position) => parsed(position).querySelector('title').textContent;

/** Shows the picture as an `<img>`, and gives a function that reads a pixel's colour. */
async function pixelsOf(position, svg = diagramSvg(position)) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return (x, y) => [...context.getImageData(x, y, 1, 1).data].slice(0, 3);
}

describe('diagramSvg', () => {
  for (const theme of ['light', 'dark', 'slate', 'paper']) {
    it(`has the element's colours in every cell, as an <img> in the ${theme} theme`, async () => {
      const board = await mount(`readonly theme="${theme}" field="${FIELD}"`);
      const pixel = await pixelsOf({ field: FIELD, theme });
      const well = part(board, 'board');
      const origin = well.getBoundingClientRect();
      for (const cell of part(board, 'map').querySelectorAll('td')) {
        const { x, y, width } = cell.getBoundingClientRect();
        const colours = [well, cell].map((each) => getComputedStyle(each).backgroundColor);
        const found = pixel(x - origin.x + width / 2, y - origin.y + width * 0.6);
        expect(found).to.eql(paint(...colours));
      }
    });
  }

  const positions = [
    {},
    { field: FIELD },
    { field: 'XX..', marks: '*.../..../..../..../....', mirror: true },
    { field: FIELD, queue: 'TIOLJSZTI', held: 'I' },
    { field: 'XX..', rows: 9, queue: 'T', held: 'O', theme: 'paper' },
  ];
  for (const position of positions) {
    it(`has the element's size and words for ${JSON.stringify(position)}`, async () => {
      const attributes = Object.entries(position).map(([name, value]) => `${name}="${value}"`);
      const board = await mount(`readonly ${attributes.join(' ')}`);
      const [ours, theirs] = [place(diagramSvg(position)).firstChild, board].map((each) =>
        each.getBoundingClientRect(),
      );
      expect(ours.width).to.be.closeTo(theirs.width, 0.1);
      expect(ours.height).to.be.closeTo(theirs.height, 0.1);
      const labels = ['board', 'held', 'next'].flatMap((name) => parts(board, name));
      expect(titleOf(position)).to.equal(labels.map(({ ariaLabel }) => ariaLabel).join('. '));
    });
  }

  it("follows the page's colours where it is inline and has no theme", () => {
    const box = place(
      `<div style="--tetris-color-t: rgb(1, 2, 3)">${diagramSvg({ field: 'T...' })}`,
    );
    const colours = [...box.querySelectorAll('path')].map((path) => getComputedStyle(path).color);
    expect(colours).to.include('rgb(1, 2, 3)');
  });

  it('takes a page of a fumen as it is, with its piece and its quiz', () => {
    expect(titleOf(parseFumen(FUMENS.steps)[1])).to.include('T piece, columns 2 to 4, row 1');
    expect(titleOf(parseFumen(FUMENS.quiz)[0]))
      .to.include('Held: O. Next: T, I, L')
      .and.not.include('#Q');
  });

  it('keeps a comment as text, whatever it holds', () => {
    const comment = `</text><script>a("&")</script>`;
    const svg = parsed({ columns: 40, comment: `${comment}\0\uD800` });
    expect(svg.querySelector('script')).to.equal(null);
    expect(svg.querySelector('text').textContent).to.equal(comment);
  });

  it('breaks a long comment so that it stays inside', () => {
    for (const comment of ['Turn the T into the slot. '.repeat(4), 'W'.repeat(40)]) {
      const svg = place(diagramSvg({ field: FIELD, comment })).firstChild;
      const [outer, text] = [svg, svg.querySelector('text')].map((e) => e.getBoundingClientRect());
      expect(text.width <= outer.width && text.bottom <= outer.bottom).to.equal(true);
    }
  });

  it("takes a queue as letters in a list, as a game's `next` has them", () => {
    expect(diagramSvg({ queue: ['T', 'I', 'O'] })).to.equal(diagramSvg({ queue: 'TIO' }));
  });

  it('reads one long line as rows of ten, given that many columns', () => {
    const rows = ['XXX.......', 'XXXX......', 'XXXXX.....'];
    const drawn = diagramSvg({ field: rows, marks: rows });
    expect(diagramSvg({ field: rows.join(''), marks: rows.join(''), columns: 10 })).to.equal(drawn);
    expect(() => diagramSvg({ field: rows.join('') })).to.throw(ConfigError, 'set columns to 10');
    expect(titleOf({ field: [rows.join('')] })).to.include('30 columns');
  });

  const errors = [
    [{ field: 'XX?.' }, 'field'],
    [{ field: 'XX..', marks: '*....' }, 'marks'],
    [{ queue: 'TQ' }, 'queue'],
    [{ held: 'TT' }, 'held'],
    [{ columns: 1e9 }, 'columns'],
    [{ theme: '"><script>' }, 'theme'],
    [{ cellSize: 0 }, 'cellSize'],
    [{ comment: 7 }, 'comment'],
    [{ piece: { type: 'T', row: 0, column: 9 } }, 'piece.column'],
    ['XX..', 'position'],
  ];
  for (const [position, attribute] of errors) {
    it(`refuses a bad ${attribute}`, () => {
      expect(() => diagramSvg(position))
        .to.throw(ConfigError)
        .that.includes({ attribute });
    });
  }
});

describe('pieceSvg', () => {
  const rootOf = (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;

  it('is as large as the cells of the piece, and has its letter as a name', () => {
    const look = { shapes: 'T; P: .../XX./X..', cellSize: '10px' };
    const summaries = ['I', 't', 'P'].map((type) => {
      const root = rootOf(pieceSvg(type, look));
      return [root.getAttribute('width'), root.getAttribute('height'), root.textContent].join();
    });
    expect(summaries).to.eql(['40,10,I', '30,20,T', '20,20,P']);
  });

  for (const theme of ['dark', 'slate']) {
    it(`has the colour of a diagram's piece in ${theme}, and nothing around it`, async () => {
      const alone = await pixelsOf(null, pieceSvg('S', { theme, cellSize: 20 }));
      const piece = { type: 'S', rotation: 0, row: 0, column: 0 };
      const onBoard = await pixelsOf({ piece, rows: 4, theme, cellSize: 20 });
      expect([alone(30, 12), alone(10, 32)]).to.eql([onBoard(30, 12), onBoard(10, 32)]);
      expect([alone(10, 12), alone(50, 32)].flat()).to.eql(Array(6).fill(0));
    });
  }

  it('names a bad value', () => {
    expect(() => pieceSvg('P')).to.throw(ConfigError, 'Bad type "P": use one of I, J, L');
    expect(() => pieceSvg(null)).to.throw(ConfigError, 'Bad type');
    expect(() => pieceSvg('T', { theme: '"><x' })).to.throw(ConfigError, 'Bad theme');
    expect(() => pieceSvg('T', 20)).to.throw(ConfigError, 'use an object');
  });
});
