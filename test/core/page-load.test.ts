import { expect } from '@open-wc/testing';
import { catchWarnings, place, record, stackOf } from '../support/board.js';
import { openPage, openPageAfterScript, SCRIPT } from '../support/frame.js';
import { FUMENS } from '../support/positions.js';

const BOARD = '<tetris-board columns="ten" gravity="0" autostart></tetris-board>';
const FIRST_EVENTS = ['config-error', 'game-start', 'status-change'];
const LISTEN = `
  globalThis.types = [];
  for (const type of ${JSON.stringify(FIRST_EVENTS)}) {
    document.querySelector('tetris-board').addEventListener(type, () => types.push(type));
  }`;

describe("the events of a board's first attributes", () => {
  it('reach a module script that comes after the one that defines the tag', async () => {
    const page = await openPage(`${SCRIPT}${BOARD}<script type="module">${LISTEN}</script>`);
    expect([...page.types]).to.eql(FIRST_EVENTS);
  });

  it('reach a script at the end of a page that defined the tag in its head', async () => {
    const page = await openPageAfterScript(`${BOARD}<script>0</script><script>${LISTEN}</script>`);
    expect([...page.types]).to.eql(FIRST_EVENTS);
  });

  it('reach a listener that is added straight after the markup, in a page that has loaded', async () => {
    catchWarnings();
    const board = place(BOARD).firstChild;
    const events = record(board, FIRST_EVENTS);
    await board.updateComplete;
    expect(events.map(([type]) => type)).to.eql(FIRST_EVENTS);
  });

  it('reach a listener that is added after the state was read', async () => {
    catchWarnings();
    const board = place(BOARD).firstChild;
    expect(board.status).to.equal('playing');
    const events = record(board, FIRST_EVENTS);
    await board.updateComplete;
    expect(events.map(([type]) => type)).to.eql(FIRST_EVENTS);
  });
});

describe('while the page is being parsed', () => {
  it("a method's events fire before it returns", async () => {
    const page = await openPageAfterScript(`<tetris-board gravity="0"></tetris-board>
      <script>${LISTEN} document.querySelector('tetris-board').start(); types.push('returned')</script>`);
    expect([...page.types]).to.eql(['game-start', 'status-change', 'returned']);
  });

  it('a <pre> that arrives in pieces gives one game and no error', async () => {
    const page = await openPageAfterScript(`<tetris-board autostart gravity="0"><script>0</script
      ><pre>XX..XX\nXX<script></script>X.XX</pre></tetris-board><script>${LISTEN}</script>`);
    const board = page.document.querySelector('tetris-board');
    await board.updateComplete;
    expect([stackOf(board), board.status]).to.eql([['XX..XX', 'XXX.XX'], 'playing']);
    expect([[...page.types], [...page.warnings]]).to.eql([['game-start', 'status-change'], []]);
  });
});

describe('a listener that throws', () => {
  it('is reported by the page, and the game and its events go on', async () => {
    const page =
      await openPage(`${SCRIPT}<tetris-board queue="O" gravity="0" autostart></tetris-board>
      <script>
        types = [];
        addEventListener('error', (event) => (types.push('error'), event.preventDefault()));
        addEventListener('piece-lock', () => { throw new Error('mine'); });
        addEventListener('game-over', () => types.push('game-over'));
      </script>`);
    expect(page.document.querySelector('tetris-board').act('hard-drop')).to.equal(true);
    expect([...page.types]).to.eql(['error', 'game-over']);
  });
});

describe('the code for fumens and the bot', () => {
  it('is fetched on first use, and updateComplete waits for it', async () => {
    const page = await openPage(`<script>performance.setResourceTimingBufferSize(1000)</script>
      ${SCRIPT}<tetris-board gravity="0" autostart></tetris-board>`);
    const board = page.document.querySelector('tetris-board');
    const fetched = () => {
      const urls = page.performance.getEntriesByType('resource').map(({ name }) => name);
      return ['fumen', 'bot'].filter((word) => urls.some((url) => url.includes(`/${word}`)));
    };
    await board.updateComplete;
    expect(fetched()).to.eql([]);

    await Object.assign(board, { fumen: FUMENS.tiny }).updateComplete;
    expect([fetched(), stackOf(board)]).to.eql([['fumen'], ['ZZ........']]);
    await Object.assign(board, { bot: 1 }).updateComplete;
    expect(fetched()).to.eql(['fumen', 'bot']);
  });
});
