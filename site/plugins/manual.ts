// The Markdown files as pages of the site. Each keeps its path, so their links hold.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import MarkdownIt, { type Token } from 'markdown-it';

/** Characters. A longer cell is kept wide, or a phone would show it a word to a line. */
const LONG_CELL = 40;

const root = new URL('../../', import.meta.url);
const read = (file: string): string => readFileSync(new URL(file, root), 'utf8');
const titleOf = (file: string): string =>
  /^# (.*)/m.exec(read(file))?.[1].replaceAll('`', '') ?? file;

export function pageOf(file: string): string {
  return file.replace(/\.md$/, '.html');
}

/** The chapters in the order of the README's list of them, and then the examples. */
function contents(): string[] {
  const readme = read('README.md');
  const chapters = readdirSync(new URL('docs', root))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`)
    .sort((a, b) => readme.lastIndexOf(a) - readme.lastIndexOf(b));
  return [...chapters, 'examples/README.md'];
}

/** The same as GitHub gives, so that a link to a heading works in both places. */
function headingId(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

/** What stands for a file or a folder of the repository. A page that needs its server cannot. */
function targetOf(path: string): string {
  const inside = ['server.js', 'index.html'].map((name) => posix.join(path, name));
  return inside.find((file) => existsSync(new URL(file, root))) ?? path;
}

function textOf({ children }: Token): string {
  return children?.map(({ content }) => content).join('') ?? '';
}

export function renderPage(file: string, published: readonly string[]): string {
  const markdown = new MarkdownIt({ html: true });
  const { escapeHtml } = markdown.utils;
  const linkTo = (path: string): string => posix.relative(posix.dirname(file), pageOf(path));

  const tokens = markdown.parse(read(file), {});
  tokens.forEach((token, index) => {
    if (token.type === 'heading_open') token.attrSet('id', headingId(tokens[index + 1].content));
    // These scroll sideways, which a keyboard can do only where they take the focus.
    if (token.type === 'table_open') token.attrSet('tabindex', '0');
    if (token.type === 'td_open' && textOf(tokens[index + 1]).length > LONG_CELL) {
      token.attrSet('class', 'long');
    }
    for (const link of token.children?.filter(({ type }) => type === 'link_open') ?? []) {
      const [, path, rest] = /^([^#?]*)(.*)/.exec(String(link.attrGet('href'))) ?? [];
      if (!path || path.includes(':')) continue;
      const target = targetOf(posix.join(posix.dirname(file), path));
      // The source is not on the site, so a link to it becomes plain text.
      link.attrs = published.includes(target) ? [['href', linkTo(target) + rest]] : null;
    }
  });
  const body = markdown.renderer.render(tokens, markdown.options, {});
  const chapters = contents().map((each) => {
    const current = each === file ? ' aria-current="page"' : '';
    return `<a href="${linkTo(each)}"${current}>${escapeHtml(titleOf(each))}</a>`;
  });

  return `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${escapeHtml(titleOf(file))} · tetris-board</title>
<link rel="icon" href="${linkTo('site/logo.svg')}" />
<link rel="stylesheet" href="${linkTo('site/styles/page.css')}" />
<link rel="stylesheet" href="${linkTo('site/styles/manual.css')}" />
<header class="masthead">
  <a class="brand" href="${linkTo('index.html')}"><img src="${linkTo('site/logo.svg')}" alt="" width="24" height="24" />tetris-board</a>
</header>
<div class="manual">
  <nav aria-label="Manual">${chapters.join('\n')}</nav>
  <main>${body.replaceAll('<pre>', '<pre tabindex="0">')}</main>
</div>
</html>
`;
}
