import { inGroup, optional } from '../../core/api.js';
import type {
  AddedBy,
  Attribute,
  Board,
  LazyFeature,
  Module,
  Plan,
  PropertiesOf,
  ValuesOf,
} from '../../core/api.js';
import { ConfigError } from '../../values/config-error.js';
import { countdown } from '../countdown/index.js';
import { saves } from '../saves/index.js';
import { parseName, versus } from '../versus/index.js';
import type { Channel } from './connection.js';
import type { ConnectionState } from './remote-board.js';
import type { ONLINE_WORDS } from './words.js';

/** Settings compare objects by their JSON, in which all sockets are alike, but not functions. */
function parseChannel(value: unknown, name: string): () => Channel {
  const channel = value as Channel;
  if (channel.addEventListener && (channel.send ?? channel.postMessage)) return () => channel;
  throw new ConfigError(name, value, 'use a WebSocket, or the like with send and a message event');
}

const attributes = {
  ...inGroup('Position', {
    /** Shows the game of the `player` of this name from the `channel`. Empty takes any player. */
    remote: optional((value, name) =>
      value === false ? undefined : parseName(value === true ? '' : value, name),
    ) as Attribute<string | undefined, string | boolean>,
  }),
  /** A connection on which the board sends its game, or with `remote` receives one. */
  channel: { parse: parseChannel, fallback: undefined } as Attribute<
    (() => Channel) | undefined,
    Channel
  >,
};

const feature: LazyFeature = {
  load: () => import('./feature.js'),
  neededBy: ({ plan, settings, linked }) =>
    plan.isLive
      ? 'remote'
      : settings.channel
        ? 'channel'
        : linked.some((other) => other.plan.isLive) && 'opponent',
  blocks: 'drawing',
};

function planRemote(plan: Plan, { layers, chunks }: Board): void {
  const remote = layers.valueOrThrow('remote');
  if (remote === undefined || plan.kind !== 'game') return;
  plan.kind = 'playback';
  plan.isLive = true;
  plan.key += `remote ${remote}`;
  chunks.throwIfFailed(feature);
}

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
  interface AddedWords extends Record<keyof typeof ONLINE_WORDS.en, string> {}
  interface AddedEvents {
    /** A `remote` board began to wait for a player, heard one, or lost them. */
    'connection-change': {
      /** The new state. */
      state: ConnectionState;
      /** The player's name, or empty. */
      player: string;
    };
  }
}

/** Playing and watching over a network. */
export const online: Module<
  PropertiesOf<typeof attributes> & AddedBy<typeof versus | typeof countdown | typeof saves>
> = {
  name: 'online',
  needs: [versus, countdown, saves],
  attributes,
  plan: planRemote,
  features: [feature],
};
