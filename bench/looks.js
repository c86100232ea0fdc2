// What one sideways key press costs in each skin and with a picture, against the default look.
import { ours } from './contenders.js';
import { alternate, ms, noneRow, ratioRow } from './figures.js';
import { costOfKeys, KEYS } from './move.js';
import { Tab } from './tab.js';

/** Without the clock, whose every second is a layout of its own. */
const HUD = 'hud="score, lines, level, next, held"';
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>`;
const LOOKS = {
  ...Object.fromEntries(
    ['flat', 'pixel', 'neon', 'candy'].map((skin) => [`the ${skin} skin`, `skin="${skin}"`]),
  ),
  '`--tetris-image`': `style="--tetris-image: url(data:image/svg+xml;base64,${btoa(SVG)})"`,
};

export async function benchLooks(browser) {
  const tabs = [];
  const trials = {};
  let layouts = 0;
  let presses = 0;
  for (const [name, attributes] of Object.entries({ default: '', ...LOOKS })) {
    const tab = await Tab.open(browser, ours(`${HUD} ${attributes}`));
    tabs.push(tab);
    trials[name] = async () => {
      const cost = await costOfKeys(tab);
      layouts += cost.layouts;
      presses += KEYS.length;
      return cost.time / KEYS.length;
    };
  }
  const { median, ratio } = await alternate(trials, { rounds: 5 });
  for (const tab of tabs) await tab.close();

  const row = (name) =>
    ratioRow(
      `A sideways key press with ${name}, against the default look`,
      ratio(name, 'default'),
      1.2,
      `${ms(median(name))} against ${ms(median('default'))}`,
    );
  return [
    ...Object.keys(LOOKS).map(row),
    noneRow('Layouts for a move in any of those looks', layouts, `in ${presses} presses`),
  ];
}
