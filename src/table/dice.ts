import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export function anySeed(): number {
  return crypto.getRandomValues(new Int32Array(1))[0] as number;
}

/** The dice of one game. Roll `n` depends on the seed and `n` alone, so a reopened game has the same dice to come. */
export class SeededDice {
  readonly #generator: ReturnType<typeof xoroshiro128plus>;
  readonly #drawn: number[] = [];

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(seed);
    // The first numbers from neighbouring seeds are alike until the generator has jumped.
    this.#generator.jump();
  }

  roll(n: number, sides: number): number {
    while (this.#drawn.length <= n) this.#drawn.push(uniformInt(this.#generator, 0, 2 ** 30 - 1));
    return Math.floor(((this.#drawn[n] as number) / 2 ** 30) * sides) + 1;
  }
}
