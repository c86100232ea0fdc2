// What the oldest supported browsers can do, by MDN's compatibility data.
import { createRequire } from 'node:module';

/** @import { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data' */

/** @type {[BrowserName, number][]} */
const FLOOR = [
  ['chrome', 111],
  ['firefox', 115],
  ['safari', 16.4],
];

/** The same as a bundler's target, which takes care of syntax. */
export const TARGET = FLOOR.map((browser) => browser.join(''));

/** @returns {CompatData} */
export const compatData = () => createRequire(import.meta.url)('@mdn/browser-compat-data');

/** @param {string | false | undefined} text Such as `16.4`, `≤79` or `preview`. */
const versionIn = (text) => Number(text && text.replace('≤', '')) || Infinity;

/**
 * The browsers of the floor that lack a feature, as text. It is empty for an unknown feature.
 * @param {Identifier | undefined} feature
 * @param {string} [prefix] A vendor's prefix that is also given.
 */
export function lacking(feature, prefix) {
  const lacks = FLOOR.filter(([browser, version]) => {
    const ways = [feature?.__compat?.support[browser] ?? []].flat();
    const works = ways.some(
      (way) =>
        !way.flags &&
        !way.alternative_name &&
        (!way.prefix || way.prefix === prefix) &&
        versionIn(way.version_added) <= version &&
        version < versionIn(way.version_removed),
    );
    return ways.length > 0 && !works;
  });
  return lacks.map((browser) => browser.join(' ')).join(', ');
}
