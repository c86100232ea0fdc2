import { TetrisBoard } from '../src/index.js';
import { AttributeForm } from './attribute-form.js';
import './bit-lesson.js';
import './tag-snippet.js';
import { logEvents } from './event-log.js';
import { offerModes } from './modes.js';
import { offerPresets } from './presets.js';
import { SPRINT_SAVE } from './recording.js';
import { offerSkins } from './skins.js';

function find<Found extends Element>(selector: string, type: new () => Found): Found {
  const found = document.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${selector}.`);
}

const hero = find('#hero tetris-board', TetrisBoard);
const form = find('attribute-form', AttributeForm);

offerModes(find('#hero .modes', HTMLElement), hero);
offerSkins(find('#hero .skins', HTMLElement), hero);
offerPresets(find('#playground .presets', HTMLElement), form);
logEvents(find('#playground .stand', HTMLElement), find('.log ol', HTMLOListElement));
find('#replay tetris-board', TetrisBoard).setAttribute('replay', SPRINT_SAVE);

// Under `npm start` these take a moment to make, and the game should not wait for them.
void hero.updateComplete.then(async () => {
  form.descriptions = (await import('./descriptions.js')).DESCRIPTIONS;
});
