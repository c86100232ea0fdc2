// Draws the <img> inside each board of index.html from that board's attributes. After changing a
// position, run `node examples/t-spin-double/draw-pictures.js`.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { diagramSvg } from 'tetris-board/diagram';

const here = (path) => new URL(path, import.meta.url);

function attributesOf(text) {
  const pairs = text.matchAll(/([\w-]+)(?:="([^"]*)")?/g);
  return Object.fromEntries(Array.from(pairs, ([, name, value = '']) => [name, value]));
}

/** Each picture's address and SVG. One that stands before a `<pre>` shows that page. */
export function pictures() {
  const html = readFileSync(here('index.html'), 'utf8');
  const images = html.matchAll(
    /(?<=<tetris-board([^>]*)>.*?)<img([^>]*)>\s*(?:<pre([^>]*)>([^<]*))?/gs,
  );
  return Array.from(images, ([, board, image, page = '', field]) => {
    const { src, width } = attributesOf(image);
    const { 'data-marks': marks, 'data-comment': comment } = attributesOf(page);
    const position = { field, marks, comment, ...attributesOf(board) };
    return [here(src), diagramSvg({ ...position, cellSize: width / 10, theme: 'light' })];
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [file, svg] of pictures()) writeFileSync(file, svg);
}
