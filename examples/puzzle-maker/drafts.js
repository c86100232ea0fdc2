// The puzzles that were made in this browser, as the `#…` of their links, the latest first.
/* global diagramSvg, valuesInHash */
/* eslint-disable @typescript-eslint/no-unused-vars -- main.js calls these. */
const STORAGE_KEY = 'puzzle-maker';

function storedDrafts() {
  try {
    return localStorage.getItem(STORAGE_KEY)?.match(/.+/g) ?? [];
  } catch {
    return [];
  }
}

/** Stores a draft in place of its own earlier version, and of no other. It throws if it cannot. */
function storeDraft(hash, earlier) {
  const others = storedDrafts().filter((each) => each !== hash && each !== earlier);
  localStorage.setItem(STORAGE_KEY, [hash, ...others].join('\n'));
}

function pictureOf(hash) {
  try {
    const { field } = valuesInHash(hash);
    const svg = diagramSvg({ field: field || '..........', theme: 'light', cellSize: 10 });
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  } catch {
    return 'data:,'; // Opening it tells what is wrong.
  }
}

function itemFor(hash) {
  const item = document.getElementById('draft').content.firstElementChild.cloneNode(true);
  const name = valuesInHash(hash).queue || 'No pieces';
  item.querySelector('a').href = hash;
  item.querySelector('img').src = pictureOf(hash);
  item.querySelector('span').textContent = name;
  item.querySelector('button').ariaLabel = `Delete the puzzle ${name}`;
  item.querySelector('button').addEventListener('click', () => {
    if (!confirm('Delete this puzzle for good?')) return;
    localStorage.setItem(
      STORAGE_KEY,
      storedDrafts()
        .filter((each) => each !== hash)
        .join('\n'),
    );
    item.remove();
  });
  return item;
}

/** Lists the drafts, apart from the one that is open. */
function listDrafts(open) {
  const others = storedDrafts().filter((hash) => hash !== open);
  document.querySelector('#drafts ul').replaceChildren(...others.map(itemFor));
}
