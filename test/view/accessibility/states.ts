// Everything that the element can show.
import { catchWarnings, mount, started } from '../../support/board.js';

export const THEMES = ['light', 'dark', 'slate', 'paper'];
export const TYPES = [...'ijlostz'];
export const EVERY_TYPE = 'field="IJLOSTZX.."';

const GAME = 'rows="14" gravity="0.01" controls practice sound held="O" goal="lines:1"';

async function after(board, step) {
  step(board);
  await board.updateComplete;
  return board;
}

const drop = (board) => board.act('hard-drop');

/** Each takes further attributes, and gives a drawn board. */
export const SCENES = {
  ready: (more) => mount(`${more} ${GAME}`),
  playing: (more) => started(`${more} ${GAME} ${EVERY_TYPE}`),
  paused: async (more) => after(await started(`${more} ${GAME}`), (board) => board.pause()),
  won: async (more) => after(await started(`${more} ${GAME} queue="I" field="XXX....XXX"`), drop),
  lost: async (more) => after(await started(`${more} hold="off" goal="lines:1" queue="I"`), drop),
  diagram: (more) => mount(`${more} readonly ${EVERY_TYPE}`),
  'diagram with pages': (more) => mount(`${more} readonly fumen="v115@bhC8CeD8JeAgWCAIuBAAvhAAAA"`),
  async replay(more) {
    const game = await after(await started('rows="8" queue="TT"'), drop);
    game.parentElement.remove();
    return mount(`${more} replay="${game.save()}"`);
  },
  error(more) {
    catchWarnings();
    return mount(`${more} field="?"`);
  },
};
