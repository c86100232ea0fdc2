// The boards on show. Each scene has fresh ones, so nothing of an earlier game is left over.
const stage = document.querySelector('#stage');

/** The width of a small board with its name, over its height. */
const SHAPE = 0.46;
const SMALL = { hud: 'off', effects: 'off', overlay: false, keyboard: 'off' };

function board(properties) {
  return Object.assign(document.createElement('tetris-board'), properties);
}

/** Shows one large board, if there is one, and links it to a grid of small ones. */
function show(scene, large, small) {
  const grid = Object.assign(document.createElement('div'), { className: 'small' });
  small.forEach((each, index) => (each.id = `rival-${index}`));
  grid.append(...small);
  const first = large ?? small[0];
  const others = small.filter((each) => each !== first);
  if (scene !== 'watch') first.opponent = others.map(({ id }) => id).join(' ') || null;
  if (large) large.id = 'me';
  stage.className = scene;
  stage.replaceChildren(...(large ? [large] : []), ...(small.length ? [grid] : []));
  resizes.disconnect();
  resizes.observe(grid);
  return first;
}

/** Picks the number of columns that makes the small boards largest. */
const resizes = new ResizeObserver(([{ target: grid, contentRect }]) => {
  const count = grid.children.length;
  const heightWith = (columns) =>
    Math.min(contentRect.width / columns / SHAPE, contentRect.height / Math.ceil(count / columns));
  let best = 1;
  for (let columns = 2; columns <= count; columns++) {
    if (heightWith(columns) > heightWith(best)) best = columns;
  }
  grid.classList.toggle('nameless', heightWith(best) < 90);
  grid.style.setProperty('--columns', best);
  grid.style.setProperty('--height', `${Math.floor(heightWith(best))}px`);
});

export function showWarmUp() {
  return show(
    'warm-up',
    board({ keyboard: 'page', messages: { ready: 'Warm up while you wait' } }),
    [],
  );
}

export function showBots(name) {
  const bots = [0.6, 0.9, 1.2].map((bot, index) =>
    board({ ...SMALL, bot, player: `Bot ${index + 1}` }),
  );
  return show('bots', board({ player: name, keyboard: 'page' }), bots);
}

/** Without a `name`, the visitor only watches. */
export function showMatch(channel, name, rivals) {
  const remotes = rivals.map((remote) => board({ ...SMALL, remote, channel }));
  if (!name) return show('watch', null, remotes);
  return show('match', board({ player: name, channel, keyboard: 'page' }), remotes);
}

/** `games` has each player's name and save. The first one's bar drives them all. */
export function showReplay([[player, replay], ...others]) {
  const small = others.map(([player, replay]) =>
    board({ ...SMALL, player, replay, controls: 'off' }),
  );
  return show('replay', board({ player, replay }), small);
}
