// The least that two tables can do for a move: toggle the eight cells that a T and its ghost change.
const [, table] = [...document.querySelectorAll('table')].map((table) => {
  table.innerHTML = `<tr>${'<td></td>'.repeat(10)}</tr>`.repeat(20);
  return [...table.rows].map((row) => [...row.cells]);
});
const LAYERS = [
  [0, 'filled'],
  [18, 'ghost'],
];
let stem = 4;

for (const [top, name] of LAYERS) {
  for (const cell of [table[top][stem], ...table[top + 1].slice(stem - 1, stem + 2)]) {
    cell.className = name;
  }
}

function move(step) {
  for (const [top, name] of LAYERS) {
    table[top][stem].className = table[top + 1][stem - step].className = '';
    table[top][stem + step].className = table[top + 1][stem + 2 * step].className = name;
  }
  stem += step;
}

addEventListener('keydown', (event) => {
  event.preventDefault();
  move(event.code === 'ArrowLeft' ? -1 : 1);
});

window.pieceCells = () => document.querySelectorAll('.filled');
window.restart = () => {
  while (stem !== 4) move(Math.sign(4 - stem));
};
