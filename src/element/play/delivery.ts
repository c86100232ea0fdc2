/** One board's two audiences. */
export interface Audience {
  tellControllers(): void;
  tellPage(): void;
}

const unheard = new Set<Audience>();
let depth = 0;

/**
 * Tells a board's controllers first, and the page only once they are all done, an opponent's too.
 * A page's listener thus finds everything settled, and its own calls work as they do anywhere.
 */
export function deliver(audience: Audience): void {
  unheard.add(audience);
  depth++;
  try {
    audience.tellControllers();
  } finally {
    depth--;
  }
  if (depth > 0) return;
  for (const next of unheard) {
    unheard.delete(next);
    next.tellPage();
  }
}
