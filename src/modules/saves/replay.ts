import { awaitsAutostart, type Board, type Feature } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import { listen } from '../../input/page.js';
import { figureOf, readClock } from '../../view/figures.js';
import { list } from '../../view/phrases.js';
import type { ViewModel } from '../../view/view-model.js';
import { Follower } from './follower.js';
import { MediaEvents } from './media-events.js';
import { replayBar, styles } from './replay-bar.js';
import { hearReplayKey, type ReplayControls } from './replay-keys.js';
import { requestsOf } from './requests.js';
import { Timeline } from './timeline.js';
import { REPLAY_WORDS } from './replay-words.js';

/** Whoever played is not the visitor, so the card says no "you", and tells of no record. */
function amendAsReplay({ words, status, records }: Board, view: ViewModel): void {
  const say = words.from(REPLAY_WORDS);
  const { game } = view;
  const { result } = game;
  view.name = view.title = say('replay');
  view.restartLabel = say('watch-again');
  view.figures = (['score', 'lines'] as const).map((name) => figureOf(name, words, game, records));
  if (result?.won && result.reason !== 'goal') view.heading = say('replay-won');
  if (result?.reason === 'opponent-won') view.heading = say('replay-lost');
  view.hasPauseButton = false;
  // People pause a replay to look at it.
  view.hasOverlay &&= status !== 'paused';
}

/** Feeds a saved game's moves to the board at their times, with speed and seeking, for `replay`. */
export default function replay(board: Board<Game>): Feature {
  const { host } = board;
  const events = new MediaEvents(board);
  const follower = new Follower(board, (time) => show((timeline) => timeline.atTime(time)));
  const controls: ReplayControls = { seek, step, setRate };
  let loaded: Timeline | undefined;

  /** That of the replay which the board is showing, if it shows one. */
  function currentTimeline(): Timeline | undefined {
    const save = board.plan.kind === 'playback' ? board.plan.replay : undefined;
    if (save !== loaded?.save) loaded = save ? new Timeline(save) : undefined;
    return loaded;
  }

  /** In a race, the live game sets the time. */
  function takesControls(): boolean {
    return !!currentTimeline() && !follower.isRacing;
  }

  function show(momentOf: (timeline: Timeline) => Game): void {
    const timeline = currentTimeline();
    if (!timeline) return;
    const game = momentOf(timeline);
    const status = board.status === 'playing' ? 'playing' : 'paused';
    board.setGame(game, timeline.isAtEnd(game) ? 'over' : status);
  }

  function seek(time: number): void {
    if (follower.leader) follower.seekLeader(time);
    else show((timeline) => timeline.atTime(time));
  }

  function step(pieces: number): void {
    const { words } = board;
    board.send({ name: 'pause', by: 'player' });
    board.run(() => {
      show((timeline) => timeline.atPiece((board.game?.pieces ?? 0) + pieces));
      const { elapsed = 0, pieces: count = 0, piece } = board.game ?? {};
      follower.seekLeader(elapsed);
      const name = piece && words('say-piece', { type: piece.type });
      board.signal('say', list([`${words('pieces')} ${words.number(count)}`, name]));
    });
  }

  function setRate(rate: number): void {
    for (const each of board.plan.replay ? [board, ...board.linked] : [board]) {
      if (each.clock.rate === rate) continue;
      each.clock.setRate(rate);
      each.attributes.applySoon();
    }
  }

  function takeRequests(): void {
    // A seek would leave it paused, so that comes after the start.
    if (awaitsAutostart(board)) return;
    const requests = requestsOf(board);
    const { time, rate } = requests;
    if (currentTimeline()) requests.time = requests.rate = undefined;
    if (!takesControls()) {
      setRate(1);
      return;
    }
    // Replays that have just been linked take the speed that any of them was given.
    const rates = [board, ...board.linked].map((each) => each.clock.rate);
    setRate(rate ?? rates.find((each) => each !== 1) ?? 1);
    if (time !== undefined) seek(time);
  }

  function wait(game: Game): number {
    const timeline = currentTimeline();
    if (!timeline) return Infinity;
    // The bar moves with the seconds.
    return Math.min(timeline.nextTime(game) - game.elapsed, readClock(game)[1], events.wait(game));
  }

  function tick(ms: number, game: Game): void {
    const timeline = currentTimeline();
    if (!timeline) return;
    board.run(() => {
      timeline.play(game, game.elapsed);
      // The game may have been saved before its end.
      if (timeline.isAtEnd(game)) board.setGame(game, 'over');
      else events.tick(ms, game);
    });
  }

  function keydown(event: KeyboardEvent): void {
    if (takesControls()) hearReplayKey(board, controls, event);
  }

  function drawBar(): unknown {
    const isWanted = takesControls() && board.layers.upTo('page', 'controls') !== 'off';
    return isWanted ? replayBar(board, controls) : undefined;
  }

  return {
    amend: (view) => currentTimeline() && amendAsReplay(board, view),
    handle: (command, next) => follower.handle(command, next()),
    connect: (signal) => listen(host, { keydown }, { signal }),
    ticker: { wait, tick },
    styles: [styles],
    draw: { controls: drawBar },
    on: {
      opponents(boards) {
        follower.setOpponents(boards);
        takeRequests();
      },
      'opponent-update': ([opponent, changes]) => follower.hearOpponent(opponent, changes),
      update({ settings, status, round }) {
        events.update();
        if (settings || status) takeRequests();
        // Another replay has been set, and has to catch up.
        if (round && board.status === 'ready') follower.follow();
      },
    },
  };
}
