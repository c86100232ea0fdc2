// Only compiled. Each expected error fails the build if the types stop catching it.
import { createRef } from 'react';
import type { TetrisBoard } from 'tetris-board';
import { bestPlacement } from 'tetris-board/bot';
import { Game } from 'tetris-board/engine';
import { parseFumen } from 'tetris-board/fumen';
import type {} from 'tetris-board/jsx';
import { parseField } from 'tetris-board/notation';

export const accepted = [
  <tetris-board key="a" id="a" className="a" lang="ja" ref={createRef<TetrisBoard>()} />,
  <tetris-board columns={6} rules="simple" mapMasks={[0, 63]} readOnly ghost={false} hold="off" />,
  <tetris-board columns="6" start-level="2" seed={undefined} />,
  <tetris-board strategy={(game) => bestPlacement(game)?.actions ?? []} />,
  <tetris-board messages={{ start: 'Los', hint: 'Tipp', 'settings-done': 'Fertig' }} />,
  <tetris-board ongame-over={({ detail }) => detail.elapsed.toFixed()}>
    <p slot="over">Thank you</p>
  </tetris-board>,
];

export const refused = [
  // @ts-expect-error There is no such rule set.
  <tetris-board rules="chess" />,
  // @ts-expect-error There is no such word.
  <tetris-board messages={{ strat: 'Los' }} />,
  // @ts-expect-error The score can only be read.
  <tetris-board score={1} />,
  // @ts-expect-error A method is not a property to set.
  <tetris-board start={() => {}} />,
  // @ts-expect-error Only the end of a game has a reason.
  <tetris-board onlines-cleared={({ detail }) => detail.reason} />,
];

export const games = [new Game(parseFumen('')[0]), new Game({ field: parseField('') })];
export function setAsWritten(board: TetrisBoard): [number, boolean] {
  board.hud = 'off';
  board.sound = 'on';
  board.columns = '6';
  board.gravity = '1, 2';
  board.disallow = ['pause'];
  board.field = board.game?.field;
  // @ts-expect-error A switch has few words.
  board.sound = 'loud';
  return [board.das ?? 0, board.sound ?? false];
}

export const score: number | undefined = document.querySelector('tetris-board')?.score;
