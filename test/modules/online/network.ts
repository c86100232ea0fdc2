// A network in the page, on the test's own clock, and the boards of the people on it.
import { mountAll } from '../../support/board.js';

export class Network {
  /** Milliseconds for the next message. Where it varies, messages overtake each other. */
  delay = () => 0;
  /** How often the next message arrives. */
  copies = () => 1;
  isDown = false;
  /** Every message that was sent. */
  log = [];
  #ports = [];

  /** A channel whose messages go to every other. */
  port() {
    const port = Object.assign(new EventTarget(), {
      send: (data) => this.send(data, port),
      receive: (data) => port.dispatchEvent(new MessageEvent('message', { data })),
    });
    this.#ports.push(port);
    return port;
  }

  send(data, from) {
    this.log.push(data);
    if (this.isDown) return;
    for (const port of this.#ports.filter((port) => port !== from)) {
      for (let i = this.copies(); i > 0; i--) setTimeout(() => port.receive(data), this.delay());
    }
  }

  /** Gives some boards, as on one page, a new channel. */
  async connect(boards, channel = this.port()) {
    for (const board of boards) board.channel = channel;
    await Promise.all(boards.map((board) => board.updateComplete));
    return boards;
  }

  /** A page with a board for each list of attributes. */
  async page(...boards) {
    const markup = boards.map((attributes) => `<tetris-board ${attributes}></tetris-board>`);
    return this.connect(await mountAll(markup.join('')));
  }

  /** Two pages that play each other: each one's own board, and then its view of the other's. */
  async match(first = '', second = first) {
    const id = `rival-${document.querySelectorAll('tetris-board').length}`;
    const [a, seenByA] = await this.page(`opponent="${id}a" ${first}`, `id="${id}a" remote`);
    const [b, seenByB] = await this.page(`opponent="${id}b" ${second}`, `id="${id}b" remote`);
    return { a, b, seenByA, seenByB, all: [a, b, seenByA, seenByB] };
  }
}

/** What a board shows in words, and what it last said. */
export async function shown(board) {
  await board.updateComplete;
  return board.shadowRoot.querySelector('[role=application]').innerText.replace(/\s+/g, ' ');
}

export async function spoken(board) {
  await board.updateComplete;
  return board.shadowRoot.querySelector('[role=status]').textContent;
}
