import { TetrisBoard } from '../src/index.js';
import './bit-lesson.js';
import './tag-snippet.js';
import { logEvents } from './event-log.js';
import { connectForm } from './playground.js';
import { recordSprint } from './recording.js';

function find<Found extends Element>(selector: string, type: new () => Found): Found {
  const found = document.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${selector}.`);
}

const playground = find('#playground tetris-board', TetrisBoard);
connectForm(find('#playground form', HTMLFormElement), playground);
logEvents(playground, find('#playground .log ol', HTMLOListElement));

find('#replay tetris-board', TetrisBoard).setAttribute('replay', recordSprint());
