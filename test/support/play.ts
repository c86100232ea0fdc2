/** Plays moves such as `left*3 hard-drop` on a board or a game, and fails if one is refused. */
export function play(target, moves) {
  for (const move of moves.split(' ')) {
    const [action, times = 1] = move.split('*');
    for (let i = 0; i < Number(times); i++) {
      if (!target.act(action)) throw new Error(`${action} was refused in "${moves}"`);
    }
  }
  return target;
}
