import type { Configuration } from './config/configuration.js';
import type Autoplayer from './play/autoplayer.js';
import type { Player } from './play/player.js';
import type ReplayViewer from './play/replay-viewer.js';
import type { Session } from './play/session.js';
import type Speaker from './output/speaker.js';

interface Controllers {
  bot: Autoplayer;
  replay: ReplayViewer;
  sound: Speaker;
}

type Load = () => Promise<{ default: new (session: Session, player: Player) => unknown }>;

const LOADS: Record<keyof Controllers, Load> = {
  bot: () => import('./play/autoplayer.js'),
  replay: () => import('./play/replay-viewer.js'),
  sound: () => import('./output/speaker.js'),
};

/** Adds the controllers that few pages need, each when its attribute is first set. */
export function connectExtras(
  session: Session,
  player: Player,
  configuration: Configuration,
): Partial<Controllers> {
  const { settings, loader, clock } = session;
  const extras: Partial<Controllers> = {};

  function add(name: keyof Controllers): void {
    try {
      const module = loader.get(LOADS[name]);
      if (!module) return;
      session.change(() => Object.assign(extras, { [name]: new module.default(session, player) }));
    } catch (error) {
      configuration.reject(name, error);
    }
  }

  session.events.on('settings', () => {
    for (const name of Object.keys(LOADS) as (keyof Controllers)[]) {
      const isMissing = (): boolean => !!settings.values[name] && !extras[name];
      if (isMissing()) add(name);
      // Pieces must not fall while whoever moves them is still on the way.
      clock.brake(name, isMissing() && name !== 'sound');
    }
  });
  return extras;
}
