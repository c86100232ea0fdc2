/**
 * The attacks between this player and one rival. Two of them cross if each was made before the
 * other had been taken. Both sides know which those are, from the order in which each player sent
 * and took attacks, and so both take the same rows off them.
 */
export class Crossing {
  /** What is left of each attack that the rival has yet to take, oldest first. */
  readonly #underWay: number[] = [];

  send(rows: number): void {
    this.#underWay.push(rows);
  }

  /** The rival has taken the oldest attack, so their later ones do not cross it. */
  acknowledge(): void {
    this.#underWay.shift();
  }

  /** Gives what is left of an attack of the rival's, once it has met those that it crossed. */
  receive(rows: number): number {
    this.#underWay.forEach((own, index) => {
      const cancelled = Math.min(own, rows);
      this.#underWay[index] -= cancelled;
      rows -= cancelled;
    });
    return rows;
  }
}
