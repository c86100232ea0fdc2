import { expect } from '@open-wc/testing';
import { Network, seeded } from './network.js';

const GAME = { gravity: 0 };

let network;
beforeEach(() => (network = new Network()));

const ready = (name, rivals, options = GAME) => network.open(name, rivals, options).getReady();
const lineupsOf = (pages) => pages.map((page) => page.match && page.lineup.toSorted().join(''));

describe('the players who are ready', () => {
  it('fill plain boards, and one who only has the page open holds nobody up', () => {
    const idle = network.open('C', 1, GAME);
    network.tick(500);
    const pages = [ready('A', 1), ready('B', 1), idle];
    network.tick(1000);
    expect(lineupsOf(pages)).to.eql(['AB', 'AB', undefined]);
    expect(pages[0].views[0].name).to.equal('B');
  });

  it('wait for those whom they name, however the name is typed', () => {
    const pages = [ready('Zoë', ['ben', 'ＣＹ']), ready('Ben', ['Zoe\u0308', '']), ready('Di', 2)];
    network.tick(2000);
    expect(pages.map(({ match }) => match)).to.eql([undefined, undefined, undefined]);
    pages.push(ready('Cy', 2));
    network.tick(1000);
    expect(lineupsOf(pages)).to.eql(['BenCyZoë', 'BenCyZoë', undefined, 'BenCyZoë']);
    expect(pages[0].views.map(({ name }) => name)).to.eql(['Ben', 'Cy']);
  });

  it('are not held up by one who waits for somebody else', () => {
    const pages = [ready('A', ['Nobody', '']), ready('B', 2), ready('C', 2), ready('D', 2)];
    network.tick(1000);
    expect(lineupsOf(pages)).to.eql([undefined, 'BCD', 'BCD', 'BCD']);
  });

  it('split into as many matches as they fill, on any line', () => {
    for (let seed = 0; seed < 18; seed++) {
      seeded(seed, () => {
        network = new Network();
        network.delay = () => Math.random() * (seed % 3) * 700;
        network.copies = () => Math.floor(0.8 + Math.random() * 1.4);
        const size = 2 + (seed % 2);
        const pages = [...'ABCDEFG'].map((name) => ready(name, size - 1));
        network.until(() => pages.filter(({ match }) => match).length === 6);
        network.tick(5000);
        for (const page of pages.filter(({ match }) => match)) {
          const fellows = pages.filter(({ match }) => match?.id === page.match.id);
          expect(fellows.map(({ name }) => name)).to.have.members(page.lineup);
          expect([page.status, page.results]).to.eql(['playing', []]);
        }
      });
    }
  });

  for (const [option, rivals, options] of [
    ['columns', 1, { ...GAME, columns: 8 }],
    ['opponent', 2, GAME],
  ]) {
    it(`are told once that their games differ in ${option}, and play others`, () => {
      const pages = [ready('A', 1), ready('B', rivals, options)];
      network.tick(3000);
      expect(pages.map(({ differences }) => differences)).to.eql([[option], [option]]);
      pages.push(ready('C', 1));
      network.tick(1000);
      expect(lineupsOf(pages)).to.eql(['AC', undefined, 'AC']);
    });
  }
});
