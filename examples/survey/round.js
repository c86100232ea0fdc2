const board = document.querySelector('tetris-board');
const { score, lines, save, questions, summary } = document.querySelector('form').elements;

board.addEventListener('game-over', ({ detail }) => {
  score.value = detail.score;
  lines.value = detail.lines;
  save.value = board.save();

  // The focus stays on the board: a player still pressing keys would answer by accident.
  questions.disabled = false;
  summary.value = `Your score of ${detail.score} will be sent with your answer.`;
  summary.scrollIntoView({ block: 'nearest' });
});
