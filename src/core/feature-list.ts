import type { Mark } from '../diagram/parts.js';
import type { PlainGame } from '../engine/plain-game.js';
import type { Command } from '../input/commands.js';
import type { Place } from '../view/scene.js';
import type { Board } from './board.js';
import type { QueuedEvent } from './events.js';
import type { Feature, Lazy, Listed, Offer } from './feature.js';

/** A board's features. Each attaches once it is needed and its code is there, and then stays. */
export class FeatureList {
  readonly #board: Board;
  readonly #listed: readonly Listed[];
  readonly #lazy: readonly Lazy[];
  readonly #steering: readonly Lazy[];
  readonly #attached = new Map<Listed, Feature>();
  /** By the name of a part or an event. Asking every feature about everything slows each key. */
  readonly #having = new Map<string, Feature[]>();
  /** There is one while the element is in a page. */
  #connection: AbortController | undefined;

  constructor(board: Board, listed: readonly Listed[]) {
    this.#board = board;
    this.#listed = listed;
    this.#lazy = listed.filter((each) => 'load' in each);
    this.#steering = this.#lazy.filter(({ steers }) => steers);
  }

  /** Whether a feature makes the moves, or will once it has loaded. */
  get steers(): boolean {
    return this.#steering.some((lazy) => this.#board.loader.countsOn(lazy));
  }

  /** Whether code is on its way without which a board would appear, and then change. */
  get delaysFirstDrawing(): boolean {
    return this.awaits(({ isAwaited }) => isAwaited);
  }

  /** Whether the code of such a feature is on its way. */
  awaits(isSuch: (lazy: Lazy) => unknown): boolean {
    return this.#lazy.some((lazy) => isSuch(lazy) && this.#board.loader.isWaitingFor(lazy));
  }

  /** Call it whenever the settings may have changed, or code has arrived. */
  attachNeeded(): void {
    const board = this.#board;
    for (const listed of this.#listed) {
      if (this.#attached.has(listed)) continue;
      if ('load' in listed) this.#add(listed, board.loader.get(listed)?.default(board));
      else if (!listed.when || listed.when(board)) this.#add(listed, listed.attach(board));
    }
    const awaitsPlayer = this.awaits(({ steers }) => steers);
    board.clock.brake('loading', awaitsPlayer);
  }

  /** A feature for a method, whether or not its setting is on. */
  async demand<Made extends Feature>(lazy: Lazy<Made>): Promise<Made> {
    const code = await this.#board.loader.demand(lazy);
    if (!this.#attached.has(lazy)) this.#add(lazy, code.default(this.#board));
    return this.#attached.get(lazy) as Made;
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

  /** Those that have this part, or listen to this event, in their order. */
  having(name: keyof Feature | QueuedEvent['type']): readonly Feature[] {
    let features = this.#having.get(name);
    if (!features) {
      features = this.#listed
        .flatMap((listed) => this.#attached.get(listed) ?? [])
        .filter((feature) => name in feature || name in (feature.on ?? {}));
      this.#having.set(name, features);
    }
    return features;
  }

  hear({ type, detail, game, isPublic }: QueuedEvent): void {
    for (const feature of this.having(type)) {
      try {
        if (!game || isPublic || feature.hearsPlayback) feature.on?.[type]?.(detail as never);
      } catch (error) {
        reportError(error); // One feature's fault must not cost the others their event.
      }
    }
  }

  /** What would run for a command, if a feature offers it and none forbids it. */
  offerOf(command: Command): Offer | undefined {
    if (this.having('forbids').some((feature) => feature.forbids?.(command))) return undefined;
    return this.having('commands')
      .map(({ commands }) => commands?.[command])
      .find((offer) => offer && (offer.isOffered?.() ?? true));
  }

  drawnIn(place: Place): unknown[] {
    return this.having('draw').flatMap(({ draw }) => draw?.[place]?.() ?? []);
  }

  marks(game: PlainGame): Mark[] {
    return this.having('marks').flatMap((feature) => feature.marks?.(game) ?? []);
  }

  #add(listed: Listed, feature: Feature | undefined): void {
    if (!feature) return;
    this.#attached.set(listed, feature);
    this.#having.clear();
    if (this.#connection) feature.connect?.(this.#connection.signal);
  }
}
