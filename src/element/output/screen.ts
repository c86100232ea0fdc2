import { html, nothing, type TemplateResult } from 'lit';
import { SIMULATION, type Game } from '../../engine/game.js';
import { diagramView } from '../../view/diagram-view.js';
import { gameView } from '../../view/game-view.js';
import { readClock } from '../../view/hud.js';
import { keyLabels } from '../../view/key-labels.js';
import type { Clear } from '../../view/phrases.js';
import { frameClasses, type GameScene, type Scene } from '../../view/scene.js';
import { Tables } from '../../view/tables.js';
import { changeDetector } from '../change-detector.js';
import type { Diagram } from '../config/diagram.js';
import { isOn } from '../../settings/parsers.js';
import { RULE_DEFAULTS } from '../config/rule-defaults.js';

import type { Player } from '../play/player.js';
import type ReplayViewer from '../play/replay-viewer.js';
import type { Session } from '../play/session.js';
import type { Language } from './language.js';
import { Surroundings } from './surroundings.js';

interface Collaborators {
  readonly player: Player;
  readonly language: Language;
  readonly extras: { readonly replay?: ReplayViewer };
}

/** Shows the session. A move only writes cells; Lit renders when something around them changes. */
export class Screen {
  readonly #session: Session;
  readonly #with: Collaborators;
  readonly #surroundings: Surroundings;
  readonly #hasGameChanged = changeDetector();
  readonly #hasFrameChanged = changeDetector();
  readonly #isNewGame = changeDetector();
  readonly #isNewLock = changeDetector();
  #lazyTables: Tables | undefined;
  #isRedrawQueued = false;
  #clear: Clear | null = null;

  constructor(session: Session, collaborators: Collaborators) {
    this.#session = session;
    this.#with = collaborators;
    this.#surroundings = new Surroundings(session.host);
    session.clock.drivers.push({
      wait: (game) => (session.settings.values.hud ? readClock(game)[1] : Infinity),
    });
    session.events.on('settings', () => {
      session.host.requestUpdate();
    });
    session.events.on('change', () => {
      this.#noteClear();
      if (!this.#isRedrawQueued) queueMicrotask(this.#redraw);
      this.#isRedrawQueued = true;
    });
  }

  get previews(): number {
    return this.#session.settings.values.previews ?? this.#defaults.previews;
  }

  /** Made on first use, since a server has no document. */
  get #tables(): Tables {
    return (this.#lazyTables ??= new Tables());
  }

  get #defaults(): (typeof RULE_DEFAULTS)['guideline'] {
    const { game, settings } = this.#session;
    return RULE_DEFAULTS[game?.options.rules ?? settings.values.rules];
  }

  render(): TemplateResult | typeof nothing {
    const { game, setup, settings } = this.#session;
    const { theme, patterns } = settings.values;
    const scene: Scene = {
      tables: this.#tables,
      words: this.#with.language.words,
      theme: theme ?? this.#defaults.theme,
      patterns: isOn(patterns, this.#surroundings.hasForcedColors),
      pixel: this.#surroundings.pixel,
    };
    if (game) return gameView(this.#gameScene(scene, game));
    if (setup.kind === 'diagram') return this.#renderDiagram(scene, setup);
    if (setup.kind !== 'error') return nothing;
    return html`<div part="error" class=${frameClasses(scene)} lang="en" role="alert">
      <div>${setup.error.message}</div>
    </div>`;
  }

  readonly #redraw = (): void => {
    const session = this.#session;
    const { game, host, status } = session;
    this.#isRedrawQueued = false;
    if (!game) return;

    const simulation = game[SIMULATION];
    const { score, lines, level, pieces, pendingGarbage } = game;
    const figures = [
      simulation,
      pieces,
      score,
      simulation.holdIsSpent,
      pendingGarbage,
      readClock(game)[0],
    ];
    this.#drawGame(game);
    if (this.#hasFrameChanged([...figures, status, session.best])) host.requestUpdate();
    if (this.#hasGameChanged([...figures, simulation.piece])) {
      session.tell('game-change', { score, lines, level });
    }
  };

  #drawGame(game: Game): void {
    const withGhost = isOn(this.#session.settings.values.ghost, this.#defaults.ghost);
    this.#tables.drawGame(game, withGhost);
  }

  #gameScene(scene: Scene, game: Game): GameScene {
    const { status, best, turnBased, muted, isWatched, settings } = this.#session;
    const { hud, controls, keyboard, keys } = settings.values;
    const { player, extras } = this.#with;
    const { isTouch, keyLayout } = this.#surroundings;
    this.#drawGame(game);
    return {
      ...scene,
      ...{ game, status, best, hud, turnBased, muted },
      previews: this.previews,
      controls: !isWatched && isOn(controls, this.#defaults.controls || isTouch),
      watched: isWatched,
      clear: this.#clear,
      keys: keyboard === 'off' ? null : keyLabels(keys, keyLayout),
      replayBar: extras.replay?.render(scene.words),
      offers: player.offers,
    };
  }

  /** A clear stays on show until the next one. Undoing, restoring and seeking show none. */
  #noteClear(): void {
    const simulation = this.#session.game?.[SIMULATION];
    const lock = simulation?.lastLock;
    const isNewLock = this.#isNewLock([lock]);
    if (this.#isNewGame([simulation])) {
      this.#clear = null;
    } else if (isNewLock && lock && (lock.award.count || lock.award.spin !== 'none')) {
      this.#clear = { ...lock.award, rows: lock.rows.filter((row) => row >= 0) };
    }
  }

  #renderDiagram(scene: Scene, diagram: Diagram): TemplateResult {
    const { drawn, page, pages } = diagram;
    this.#tables.drawLayers(drawn.stack, drawn.piece);
    const turnTo = (target: number): void => {
      diagram.turnTo(target);
      this.#session.host.requestUpdate();
    };
    return diagramView({ ...scene, ...drawn, page, pages, turnTo });
  }
}
