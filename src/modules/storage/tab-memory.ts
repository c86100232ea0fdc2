// What one board notes for itself in `sessionStorage`, which outlasts a reload but not the tab.
// If that fails, games are kept all the same, and a reload opens the newest.
import { attempt } from '../../values/attempt.js';
import { digest, gameIn, type StoredGame } from './game-store.js';

/** Tells a board from the others in its page, in a way that outlasts a reload. */
function placeOf(element: Element): string {
  const root = element.getRootNode() as ParentNode & Partial<ShadowRoot>;
  const place = element.id || [...root.querySelectorAll(element.localName)].indexOf(element);
  // A detached link is a root with a `host` too, which is text.
  return `${typeof root.host === 'object' ? placeOf(root.host) : ''}:${place}`;
}

/** The digest of the save that the board last wrote, or else a game that only this tab still has. */
export function readTabMemory(key: string, host: Element): string | StoredGame | undefined {
  return attempt(() => {
    const text = sessionStorage.getItem(key + placeOf(host)) ?? undefined;
    return text?.startsWith('{') ? gameIn(JSON.parse(text) as StoredGame) : text;
  });
}

export function rememberSave(key: string, host: Element, save: string): void {
  attempt(() => sessionStorage.setItem(key + placeOf(host), digest(save)));
}

export function rememberGame(key: string, host: Element, stored: StoredGame): void {
  attempt(() => sessionStorage.setItem(key + placeOf(host), JSON.stringify(stored)));
}

export function forgetGame(key: string, host: Element): void {
  attempt(() => sessionStorage.removeItem(key + placeOf(host)));
}
