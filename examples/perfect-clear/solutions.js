// The solutions as diagrams, and as text to copy.
const { diagramSvg, toFumen } = window.TetrisBoardLib;

const section = document.getElementById('solutions');
const list = section.querySelector('ol');
const [more, copied] = ['more', 'copied'].map((id) => document.getElementById(id));

const SHOWN_AT_ONCE = 60;
const MOST_FUMEN_PAGES = 5000;

let ways = [];

/** A share that is nearly none or all is not rounded to that. */
export function percent(share) {
  const shown = share > 0 && share < 1 ? Math.min(Math.max(share, 0.0001), 0.9999) : share;
  return shown.toLocaleString('en', { style: 'percent', maximumFractionDigits: 2 });
}

export function count(number, thing) {
  return `${number.toLocaleString('en')} ${thing}${number === 1 ? '' : 's'}`;
}

export function showSolutions(found) {
  ways = found;
  section.hidden = !ways.length;
  section.querySelector('h2').textContent = count(ways.length, 'solution');
  copied.value = '';
  list.replaceChildren();
  showMore();
}

function showMore() {
  const shown = list.children.length;
  for (const { field, share } of ways.slice(shown, shown + SHOWN_AT_ONCE)) {
    const item = document.createElement('li');
    item.innerHTML = diagramSvg({
      field,
      rows: Math.max(field.split('/').length, 4),
      cellSize: 16,
    });
    item.append(`${percent(share)} of queues`);
    list.append(item);
  }
  more.hidden = list.children.length === ways.length;
}

async function copy(write, done) {
  try {
    await navigator.clipboard.writeText(write());
    copied.value = done;
  } catch (error) {
    copied.value = `Nothing was copied. ${error.message}`;
  }
}

more.onclick = showMore;

document.getElementById('tags').onclick = () => {
  const tagOf = ({ field, share }) =>
    `<tetris-board readonly><pre data-comment="${percent(share)}">${field}</pre></tetris-board>`;
  copy(() => ways.map(tagOf).join('\n'), `Copied ${count(ways.length, 'tag')}.`);
};

document.getElementById('fumen').onclick = () => {
  const pages = ways
    .slice(0, MOST_FUMEN_PAGES)
    .map(({ field, share }) => ({ field, comment: percent(share) }));
  const which = pages.length < ways.length ? 'the first ' : '';
  copy(() => toFumen(pages), `Copied a fumen of ${which}${count(pages.length, 'page')}.`);
};
