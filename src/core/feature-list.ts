import type { Mark } from '../diagram/parts.js';
import type { PlainGame } from '../engine/plain-game.js';
import type { Region, ViewModel } from '../view/view-model.js';
import type { Board, Chunk, ChunkAccess, FeatureAccess } from './board.js';
import type { QueuedEvent } from './events.js';
import type { Feature, Ticker, Translation } from './feature.js';
import type { FeatureSource } from './module.js';

/** A board's features. Each attaches once it is needed and its code is there, and then stays. */
export class FeatureList implements FeatureAccess {
  readonly #sources: readonly FeatureSource[];
  /** It is only handed on to the features. */
  readonly #board: Board;
  readonly #chunks: ChunkAccess;
  readonly #attached = new Map<FeatureSource, Feature>();
  /** By the name of a member or an event. Asking every feature about everything slows each key. */
  readonly #having = new Map<string, Feature[]>();
  #tickers: readonly Ticker[] | undefined;
  /** There is one while the element is in a page. */
  #connection: AbortController | undefined;

  constructor(sources: readonly FeatureSource[], board: Board, chunks: ChunkAccess) {
    this.#sources = sources;
    this.#board = board;
    this.#chunks = chunks;
  }

  get tickers(): readonly Ticker[] {
    return (this.#tickers ??= this.having('ticker').flatMap(({ ticker }) => ticker ?? []));
  }

  /** Call it whenever the settings may have changed, or code has arrived. */
  attachNeeded(): void {
    const board = this.#board;
    for (const source of this.#sources) {
      if (this.#attached.has(source)) continue;
      if ('load' in source) this.#add(source, this.#chunks.get(source)?.default(board));
      else if (!source.when || source.when(board)) this.#add(source, source.attach(board));
    }
  }

  async load<Made extends Feature>(chunk: Chunk<{ default(board: Board): Made }>): Promise<Made> {
    const code = await this.#chunks.load(chunk);
    if (!this.#attached.has(chunk)) this.#add(chunk, code.default(this.#board));
    return this.#attached.get(chunk) as Made;
  }

  connect(): void {
    const { signal } = (this.#connection = new AbortController());
    for (const feature of this.having('connect')) feature.connect?.(signal);
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    for (const feature of this.having('disconnect')) feature.disconnect?.();
  }

  /** Those that have this member, or listen to this event, in their order. */
  having(name: keyof Feature | QueuedEvent['type']): readonly Feature[] {
    let features = this.#having.get(name);
    if (!features) {
      features = this.#sources
        .flatMap((source) => this.#attached.get(source) ?? [])
        .filter((feature) => name in feature || name in (feature.on ?? {}));
      this.#having.set(name, features);
    }
    return features;
  }

  dispatch({ type, detail, origin, isPublic }: QueuedEvent): void {
    for (const feature of this.having(type)) {
      try {
        if (!origin || isPublic || feature.hearsPlayback) feature.on?.[type]?.(detail as never);
      } catch (error) {
        reportError(error); // One feature's fault must not cost the others their event.
      }
    }
  }

  translation(locale: string): Translation | undefined {
    return this.having('translate')
      .map((feature) => feature.translate?.(locale))
      .find(Boolean);
  }

  amend(view: ViewModel): void {
    for (const feature of this.having('amend')) feature.amend?.(view);
  }

  drawnIn(region: Region): unknown[] {
    return this.having('draw').flatMap(({ draw }) => draw?.[region]?.() ?? []);
  }

  marks(game: PlainGame): Mark[] {
    return this.having('marks').flatMap((feature) => feature.marks?.(game) ?? []);
  }

  #add(source: FeatureSource, feature: Feature | undefined): void {
    if (!feature) return;
    this.#attached.set(source, feature);
    this.#having.clear();
    this.#tickers = undefined;
    if (this.#connection) feature.connect?.(this.#connection.signal);
  }
}
