// Only compiled. A class has the members of its modules, and no others.
import { TetrisBoard as Whole } from 'tetris-board';
import { TetrisBoard } from 'tetris-board/core';
import { editor, saves, sound, storage } from 'tetris-board/modules';

const plain = new TetrisBoard();
const noisy = new (TetrisBoard.use(sound))();
const saving = new (TetrisBoard.use(sound, saves))();
const inTwoSteps = new (TetrisBoard.use(saves).use(storage))();

export const saved: string[] = [saving.save(), inTwoSteps.save(), new Whole().save()];
export const scores: number[] = [plain.score, saving.score];
noisy.sound = true;
inTwoSteps.storageKey = 'a';

// A module brings those that it needs.
new (TetrisBoard.use(editor))().field = 'XX..';

// @ts-expect-error The core cannot save.
plain.save();
// @ts-expect-error Nor can it with another module.
noisy.save();
// @ts-expect-error Nor can its game.
plain.game?.save();
// @ts-expect-error A property needs its module too.
saving.storageKey = 'a';
// @ts-expect-error And it has its type.
inTwoSteps.storageKey = 1;
// @ts-expect-error A module is not its name.
TetrisBoard.use('saves');
