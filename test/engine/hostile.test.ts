// Every parser of ours, given damaged and huge input, either works or throws ConfigError.
import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { ConfigError, Game } from '../../src/engine/index.js';
import { keyParser } from '../../src/input/key-map.js';
import { parseField } from '../../src/notation/index.js';
import { play, refusal } from './play.js';
import { check } from './random-games.js';
import { bodyOf, CODES, digits, edit, forge, move, seal } from './save-format.js';

const OWN_GAME = {
  seed: 'a b',
  gravity: [1, 2.5],
  timeLimit: 60,
  field: ['XX..PP..XX'],
  target: 'XXXXPPXXX.',
  queue: 'PI...',
  held: 'P',
  piece: { type: 'I', rotation: 1, row: 0, column: 2 },
  shapes: 'I; P: XX/XX/X.',
  linesPerLevel: 3,
  points: [1, 5],
  topOut: 'clear',
  startGarbage: 2,
};

function saveOf(options, changes = {}) {
  const game = play(new Game(options), 'left hard-drop');
  game.advance(2500);
  game.addGarbage(2, 3);
  game.edit(changes);
  return play(game, 'hold hard-drop').save();
}

/** Each parser, with sound text for it. */
const PARSERS = {
  'a first-version save': [
    (body) => Game.restore(seal(body)),
    bodyOf(saveOf({ seed: 'a b', goal: 'lines:9', field: ['XX..TT..XX'], queue: 'TI...' })),
  ],
  'a second-version save': [(body) => Game.restore(seal(body, 2)), bodyOf(saveOf(OWN_GAME))],
  'a third-version save': [
    (body) => Game.restore(seal(body, 3)),
    bodyOf(
      saveOf(
        { ...OWN_GAME, rules: 'classic', gravity: 9, hold: true },
        { field: ['PP..XX..TT'], score: 70, gravity: 2, next: 'PI' },
      ),
    ),
  ],
  'a field': [parseField, '```\n2\n|XX  TT|\n|X#.._0|\n+------+\n```'],
  masks: [(mapMasks) => new Game({ mapMasks }), '[0, 0b100001, 0x3f]'],
  keys: [(keys) => keyParser('')(keys, 'keys'), 'wasd; left: KeyA, KeyJ; hold: none'],
  shapes: [(shapes) => new Game({ shapes }), 'I; O; P: XX/XX/X.; U: X.X/XXX'],
  'a queue': [(queue) => new Game({ queue }), 'T, [SZ]p2, [^T]!, *...'],
  'a list': [(gravity) => new Game({ gravity }), '1, 2.5, 20'],
  'a target': [(target) => new Game({ target }), '..TT../XXTTXX'],
};

function worksOrIsRefused(parse) {
  try {
    parse();
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    expect(error.message.length).to.be.below(400);
  }
}

for (const [name, [parse, sound]] of Object.entries(PARSERS)) {
  describe(`the reader of ${name}`, () => {
    const tokens = sound.match(/_\w+?_|[a-z]+|\d+|[^]/gi);

    it('takes the sound sample', () => {
      parse(sound);
    });

    it('works or throws ConfigError with each part in turn made huge', () => {
      tokens.forEach((token, index) => {
        for (const length of [900, 40_000, 200_000]) {
          const text = tokens.with(index, token.repeat(length / token.length)).join('');
          worksOrIsRefused(() => parse(text));
        }
      });
    });

    it('works or throws ConfigError after random edits', () => {
      const odd = fc.constantFrom('', '-1', '1e9', '999999999999999', '__proto__', '\\', '\ud800');
      const edit = fc.tuple(
        fc.nat(tokens.length - 1),
        fc.oneof(fc.constantFrom(...tokens), odd, fc.string({ unit: 'binary', maxLength: 3 })),
      );
      check(400, fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        const text = edits.reduce((edited, [at, token]) => edited.with(at, token), tokens).join('');
        worksOrIsRefused(() => parse(text));
      });
    });
  });
}

describe('an option of any kind of value', () => {
  it('works or throws ConfigError', () => {
    const names = fc.constantFrom(...Object.keys(OWN_GAME), 'mapMasks', 'rules', 'goal', 'rows');
    const huge = fc.constantFrom(Array(200_000), Array(200_000).fill('XXXX'), { P: Array(1e6) });
    check(1500, names, fc.oneof(fc.anything(), fc.anything(), huge), (name, value) => {
      worksOrIsRefused(() => new Game({ [name]: value }));
    });
  });
});

describe('an edit of any kind of value', () => {
  it('works or throws ConfigError, and then has changed nothing', () => {
    const names = fc.constantFrom('field', 'mapMasks', 'score', 'gravity', 'next', 'won');
    const huge = fc.constantFrom(Array(200_000), Array(200_000).fill('XXXX'), 'T'.repeat(200_000));
    const changes = fc.oneof(
      fc.anything(),
      fc.dictionary(names, fc.oneof(fc.anything(), fc.nat(), huge), { maxKeys: 2 }),
    );
    check(1000, changes, (given) => {
      const game = new Game({ seed: 'a' });
      let save = game.save();
      worksOrIsRefused(() => {
        game.edit(given);
        save = Game.restore(game.save()).save();
      });
      expect(game.save()).to.equal(save);
    });
  });
});

describe('a save with a right checksum', () => {
  it('opens as itself or is refused, whatever the numbers of its edits', () => {
    const number = fc.oneof(fc.nat(40), fc.nat(3), fc.nat(5000), fc.maxSafeNat());
    const edits = fc.array(fc.tuple(fc.nat(50), fc.array(number, { maxLength: 5 })), {
      minLength: 1,
      maxLength: 2,
    });
    let opened = 0;
    check(3000, edits, (lists) => {
      const moves = lists
        .map(([has, rest]) => edit(has, ...rest) + move(CODES.hardDrop, 9))
        .join('');
      const save = forge({ moves, elapsed: 9 * lists.length }, 3);
      worksOrIsRefused(() => {
        const game = Game.restore(save);
        expect([game.save(), game.field.join('')]).to.satisfy(
          ([text, cells]) => text === save && /^[.XIJLOSTZ]{200}$/.test(cells),
        );
        game.advance(5000);
        opened++;
      });
    });
    expect(opened).to.be.above(20);
  });

  it('is refused as altered for an edit that no page could make', () => {
    const types = [4, 6000, ...Array(6000).fill(20)];
    for (const moves of [
      edit(),
      edit(0),
      edit(1),
      edit(1, 5, 5),
      edit(48),
      edit(2, 832),
      edit(4, 1, 24),
      edit(8, 1),
      edit(8, 400 * 32 + 24),
      edit(...types) + edit(...types),
      edit(16) + edit(1, 5),
      move(CODES.edit) + digits(1e15) + 'A'.repeat(50_000),
    ]) {
      expect(
        refusal(() => Game.restore(forge({ moves }, 3))).message,
        moves.slice(0, 20),
      ).to.include('altered');
    }
    expect(Game.restore(forge({ moves: edit(...types) + edit(9, 5, 24) }, 3)).score).to.equal(5);
  });

  it('counts edits among its moves', () => {
    const moves = edit(1, 5).repeat(1_000_001);
    expect(refusal(() => Game.restore(forge({ moves }, 3))).message).to.include('too long');
  });

  it('is refused as too long for a seed of four million escapes', () => {
    const { message } = refusal(() => Game.restore(forge({ seed: '_41_'.repeat(4_000_000) })));
    expect(message).to.include('too long: its seed');
  });

  it('is refused as too long where pieces would lock by themselves for ever', () => {
    const parts = { gravity: 1200, topOut: 'clear', elapsed: '9'.repeat(15) };
    expect(refusal(() => Game.restore(forge(parts, 2))).message).to.include('too long');
  });

  it('is refused as altered where its version is not the one that its game needs', () => {
    for (const save of [
      forge({ rules: 'classic' }),
      forge({ moves: move(0) }, 2),
      forge({}, 3),
      forge({ moves: edit(1, 5) }),
      forge({ rules: 'classic', edition: 'former' }, 3),
      forge({ edition: 'former', moves: edit(1, 5) }, 3),
    ]) {
      expect(refusal(() => Game.restore(save)).message).to.include('altered');
    }
  });
});
