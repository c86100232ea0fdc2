// On a server, the same check runs with `import { Game } from 'tetris-board/engine'`.
const { ConfigError, Game } = window.TetrisBoardLib;

/** The game attributes of the board in index.html. */
const ROUND = { seed: 'survey-round-1', timeLimit: 60 };

function check(answers) {
  try {
    const { result } = Game.restore(answers.get('save') ?? '', { expect: ROUND });
    if (!result) return 'Refused: the round was not finished.';
    if (result.undos > 0) return 'Refused: a move was taken back.';
    const wrong = ['score', 'lines'].find((name) => answers.get(name) !== String(result[name]));
    if (wrong) return `Refused: the moves give ${wrong} ${result[wrong]}.`;
    return `Checked: the moves give a score of ${result.score}.`;
  } catch (error) {
    if (error instanceof ConfigError) return `Refused: ${error.message}`;
    throw error;
  }
}

function element(name, textContent) {
  return Object.assign(document.createElement(name), { textContent });
}

const answers = new URLSearchParams(location.search);
document.querySelector('#verdict').textContent = check(answers);
if (answers.has('participant')) {
  const query = new URLSearchParams({ participant: answers.get('participant') });
  document.querySelector('a').search = query;
}
for (const [name, value] of answers) {
  document.querySelector('dl').append(element('dt', name), element('dd', value));
}
