// Whole pages, for what only happens while one loads.
import { afterTest, place } from './board.js';
import { nextRealFrame } from './browser.js';

export const SCRIPT = '<script type="module" src="/src/index.js"></script>';

/** Keeps the page's warnings in its `warnings`. */
const QUIET = '<script>warnings = []; console.warn = (text) => warnings.push(text)</script>';

function loaded(target) {
  return new Promise((resolve) => target.addEventListener('load', resolve, { once: true }));
}

/** Loads a page into a frame, and gives its window. */
export async function openPage(markup) {
  const frame = document.createElement('iframe');
  frame.srcdoc = `<!doctype html>${QUIET}${markup}`;
  place().append(frame);
  await loaded(frame);
  return frame.contentWindow;
}

/** The same, but the tag is defined before the markup is parsed, as by a classic script. */
export async function openPageAfterScript(markup) {
  const page = await openPage(SCRIPT);
  await nextRealFrame(); // A document that is opened during its load event never fires another.
  page.document.open();
  const done = loaded(page);
  page.document.write(`<!doctype html>${markup}`);
  page.document.close();
  await done;
  return page;
}

export async function reload(page) {
  const done = loaded(page.frameElement);
  page.location.reload();
  await done;
}

/** An import map that runs some code, which may wait or throw, before a source file arrives. */
export function delaying(path, code) {
  const source = `export * from '${location.origin}${path}?real'; ${code}`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  afterTest(() => URL.revokeObjectURL(url));
  return `<script type="importmap">${JSON.stringify({ imports: { [path]: url } })}</script>`;
}
