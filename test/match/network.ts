// Pages on a network, with the test's own time and no DOM.
import { bestPlacement } from '../../src/bot/index.js';
import { Game } from '../../src/engine/index.js';
import { parseMessage } from '../../src/match/message.js';
import { Player } from '../../src/match/player.js';
import { Receiver } from '../../src/match/receiver.js';
import { Room } from '../../src/match/room.js';
import { draw, hash } from '../../src/values/random.js';

const STEP = 20;

/** Runs some work with all that is random seeded: ids, offer ids and the network. */
export function seeded(seed, work) {
  const { random } = Math;
  const key = hash(String(seed));
  let draws = 0;
  Math.random = () => draw(key, draws++, 2 ** 31 - 1) / 2 ** 31;
  try {
    return work();
  } finally {
    Math.random = random;
  }
}

/** What a board would be to a receiver. */
class View {
  game = null;
  results = [];
  faults = [];

  constructor(name) {
    this.receiver = new Receiver(name, this);
  }

  get name() {
    return this.receiver.peer?.state.name;
  }

  play = (change) => change();
  show = (game) => (this.game = game);
  refuse = (fault) => this.faults.push(fault);
  finish = (result) => this.results.push(result);
}

/** One visitor's page. Without `options` it only watches. */
class Page {
  /** Whether it can hear, and whether it can be heard. */
  hears = true;
  speaks = true;
  /** Pieces a second, for the bot that plays it. */
  pace = 0;
  results = [];
  faults = [];
  differences = [];
  /** The attacks that it made, and those that reached its game. */
  sent = [];
  arrived = [];
  dueAt = 0;
  #isRunning = false;
  /** The moves for the present piece, how many are made, and how much of its time has passed. */
  #plan;

  constructor(network, name, rivals, options) {
    Object.assign(this, { network, name, options });
    this.views = rivals.map((rival) => new View(rival));
    this.connect();
    if (!options) return;
    this.game = new Game(options);
    this.player = new Player(this);
    this.player.link(this.views.map(({ receiver }) => receiver));
    this.room.players.add(this.player);
  }

  get status() {
    return this.game.result ? 'over' : this.#isRunning ? 'playing' : 'ready';
  }

  get match() {
    return this.player.match;
  }

  /** The names in the order of the seats. */
  get lineup() {
    const names = this.match.rivals.map(({ peer }) => peer.state.name);
    return names.toSpliced(this.match.seat, 0, this.name);
  }

  /** Takes a new channel. */
  connect() {
    this.room = new Room({ isOpen: true, send: (text) => this.network.send(text, this) });
    for (const { receiver } of this.views) this.room.receivers.add(receiver);
    if (this.player) this.room.players.add(this.player);
    this.room.reconnect();
    this.dueAt = 0;
  }

  getReady() {
    const { options } = new Game({ seed: '', ...this.options });
    this.player.getReady({ ...options, seed: this.options.seed }, 0);
    this.dueAt = 0;
    return this;
  }

  /** Closes the page, with a last word or without. */
  close({ saysSo }) {
    if (saysSo && this.player) this.room.leave(this.network.now, this.player);
    this.network.pages.delete(this);
  }

  act(...actions) {
    for (const action of actions) this.game.act(action);
    this.dueAt = 0;
  }

  receive(text) {
    const message = parseMessage(text);
    if (typeof message === 'object') this.room.hear(this.network.now, message);
    else if (message) this.faults.push(message);
    this.dueAt = 0;
  }

  step() {
    const { now } = this.network;
    if (this.player && this.status === 'playing') {
      this.game.advance(STEP);
      if (this.pace) this.#playOn();
    }
    if (now >= this.dueAt) this.dueAt = now + this.room.update(now);
  }

  /** Spreads the moves for a piece over its time, as a board's bot does. */
  #playOn() {
    const { game } = this;
    if (this.#plan?.pieces !== game.pieces) {
      const moves = bestPlacement(game)?.actions ?? ['hard-drop'];
      this.#plan = { pieces: game.pieces, moves, made: 0, progress: 0 };
    }
    const plan = this.#plan;
    plan.progress += (this.pace * STEP) / 1000;
    while (
      plan.made + 1 <= plan.progress * plan.moves.length &&
      plan.pieces === game.pieces &&
      !game.result
    ) {
      this.act(plan.moves[plan.made++] ?? 'hard-drop');
    }
  }

  renew(seed) {
    this.#plan = undefined;
    this.#isRunning = false;
    const game = (this.game = new Game({ seed, ...this.options }));
    // This listener comes before the match's own, which passes the turn on.
    game.on('lines-cleared', ({ attack: rows }) => {
      if (rows) this.sent.push({ target: this.match.targetOf(this.match.seat), rows });
    });
    const addGarbage = game.addGarbage.bind(game);
    game.addGarbage = (rows) => {
      addGarbage(rows);
      this.arrived.push({ from: this.match.incoming(this.match.seat, game).at(-1).from, rows });
    };
    return game;
  }

  start = () => (this.#isRunning = true);
  play = (change) => change();
  refuse = (difference) => this.differences.push(difference.option);
  finish = (result) => this.results.push(result);
}

export class Network {
  now = 0;
  pages = new Set();
  /** Milliseconds for the next message. Where it varies, messages overtake each other. */
  delay = () => 0;
  /** How often the next message arrives. */
  copies = () => 1;
  /** Every message that was sent, as `[page, text]`. */
  log = [];
  #underWay = new Map();

  /** `rivals` has a name for each `remote` board, or is the number of plain ones. */
  open(name, rivals, options) {
    const names = Array.isArray(rivals) ? rivals : Array(rivals).fill('');
    const page = new Page(this, name, names, options);
    this.pages.add(page);
    return page;
  }

  /** Pages whose match has begun, in the order of their seats. */
  match(size, options) {
    const pages = Array.from({ length: size }, (_, i) => this.open(`P${i}`, size - 1, options));
    for (const page of pages) page.getReady();
    this.until(() => pages.every(({ status }) => status === 'playing'));
    this.tick(200);
    return pages.sort((a, b) => a.match.seat - b.match.seat);
  }

  send(text, from) {
    this.log.push([from, text]);
    if (from?.speaks === false) return;
    for (const page of this.pages) {
      for (let i = page === from ? 0 : this.copies(); i > 0; i--) {
        const time = this.now + STEP * (1 + Math.floor(this.delay() / STEP));
        if (!this.#underWay.has(time)) this.#underWay.set(time, []);
        this.#underWay.get(time).push([page, text]);
      }
    }
  }

  tick(ms) {
    for (const end = this.now + ms; this.now < end;) {
      this.now += STEP;
      for (const [page, text] of this.#underWay.get(this.now) ?? []) {
        if (page.hears && this.pages.has(page)) page.receive(text);
      }
      this.#underWay.delete(this.now);
      for (const page of this.pages) page.step();
    }
  }

  until(condition, longest = 120_000) {
    for (const end = this.now + longest; !condition(); this.tick(STEP)) {
      if (this.now > end) throw new Error(`It never came about that ${condition}.`);
    }
  }
}
