import { expect } from '@open-wc/testing';
import { catchWarnings, mount, mountAll, stackOf, textOf } from '../../support/board.js';

const ROWS = ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'];
const LINES = ROWS.join('\n');
const each = (write) => ROWS.map((row, index) => write(row, index + 1)).join('');
const table = (numbers, rows) => `<table><tr><td>${numbers}</td><td>${rows}</td></tr></table>`;
const UNSELECTABLE = 'style="white-space:pre;user-select:none"';

describe("the text in a board's children", () => {
  const forms = {
    'lines that end in <br>': `<pre>${ROWS.join('<br>')}</pre>`,
    '<br> and a line end together': `<code><br>\n${each((row) => `  ${row}<br>\n`)}</code>`,
    'a <span> with a <br> for each line': `<pre>${each((row) => `<span>${row}<br></span>`)}</pre>`,
    'a <div> for each line': `<pre>${each((row) => `\n  <div><span>${row}</span></div>`)}</pre>`,
    'a <div> with a <br> for each line': `<pre>${each((row) => `<div>${row}<br></div>`)}</pre>`,
    'a Copy button': `<pre><button>Copy</button><code>${LINES}</code></pre>`,
    "a framework's comments": `<pre><!--[-->${LINES}<!--]--></pre>`,
    "Hugo's line numbers": `<pre>${each((row, n) => `<span ${UNSELECTABLE}>${n}</span>${row}\n`)}</pre>`,
    "Hugo's line numbers by class": `<pre>${each((row, n) => `<span class="ln"><a>${n}</a></span>${row}\n`)}</pre>`,
    "Hugo's table of line numbers": table(
      `<pre><code>${each((_, n) => `<span class="lnt">${n}\n</span>`)}</code></pre>`,
      `<pre><code>${LINES}</code></pre>`,
    ),
    "Jekyll's table inside a <pre>": `<pre><code><table><tr><td><pre class="lineno">1\n2\n3</pre></td><td><pre>${LINES}</pre></td></tr></table></code></pre>`,
    "Pygments' table of line numbers": `<table><tr><td class="linenos"><pre>1\n2\n3</pre></td><td><pre>${LINES}</pre></td></tr></table>`,
    'a hidden <pre>': `<pre hidden aria-hidden="true">${LINES}</pre>`,
    'a <code> beside words for a missing script': `<p>Load <code>it</code>.</p><code>${LINES}</code>`,
  };
  for (const [form, children] of Object.entries(forms)) {
    it(`is the rows that a reader sees, with ${form}`, async () => {
      const [diagram, game] = [await mount('readonly', children), await mount('', children)];
      expect([stackOf(diagram), diagram.pageCount, stackOf(game)]).to.eql([ROWS, 1, ROWS]);
    });
  }

  it('gives a page for each <code>, with its comment', async () => {
    const board = await mount(
      'readonly',
      '<code>XX..</code><br><code data-comment="Then">LL..</code>',
    );
    board.showPage(2);
    await board.updateComplete;
    expect([stackOf(board), textOf(board, 'comment')]).to.eql([['LL..'], 'Then']);
  });

  it('names line numbers of an unknown kind as the cause', async () => {
    catchWarnings();
    const board = await mount('', `<pre>${each((row, n) => `<i>${n}</i>${row}\n`)}</pre>`);
    expect(board.error.message).to.include('no line numbers');
  });

  it('is missed where a paragraph has moved it out, and the board says why', async () => {
    catchWarnings();
    const [board] = await mountAll(`<p><tetris-board><pre>${LINES}</pre></tetris-board></p>`);
    expect(textOf(board, 'error')).to.include('moved this <pre> out of the tag');
  });

  it("is not looked for in a page's own <pre> after the board", async () => {
    for (const text of ['npm start', '1000', '']) {
      const [board] = await mountAll(`<p><tetris-board></tetris-board></p><pre>${text}</pre>`);
      expect(board.error).to.equal(null);
    }
  });
});
