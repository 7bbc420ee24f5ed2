import { total } from './worth.ts';

/** What a die was worth to one side, and what each of its faces would have been. */
export interface Stake {
  readonly actual: number;
  readonly faces: readonly number[];
}

export interface Fortune {
  /** Units gained on expectation. */
  readonly luck: number;
  /** Its standard deviation. */
  readonly spread: number;
  /** The chances that the same dice, rolled again, would come out worse, and better. */
  readonly betterThan: number;
  readonly worseThan: number;
  readonly verdict: string;
}

const mean = (values: readonly number[]): number => total(values) / values.length;

/** Also turns −0, which JSON cannot hold, into 0. */
export function rounded(value: number): number {
  return Number(value.toFixed(4)) || 0;
}

export function luckOf(stakes: readonly Stake[]): number {
  return rounded(total(stakes.map(({ actual, faces }) => actual - mean(faces))));
}

function varianceOf({ faces }: Stake): number {
  const centre = mean(faces);
  return mean(faces.map((worth) => (worth - centre) ** 2));
}

const STEPS_IN_A_UNIT = 18;
const NEGLIGIBLE = 1e-10;

/** Adds the dice up face by face, since a bell curve misjudges a game of few dice. */
function rankOf(stakes: readonly Stake[]): Pick<Fortune, 'betterThan' | 'worseThan'> {
  let chances = new Map([[0, 1]]);
  for (const { actual, faces } of stakes) {
    const gains = faces.map(
      (worth) => Math.sign(worth - actual) * Math.round(Math.abs(worth - actual) * STEPS_IN_A_UNIT),
    );
    const next = new Map<number, number>();
    for (const [sum, chance] of chances) {
      if (chance < NEGLIGIBLE) continue;
      for (const gain of gains) next.set(sum + gain, (next.get(sum + gain) ?? 0) + chance / gains.length);
    }
    chances = next;
  }
  const chanceOf = (sign: number): number =>
    rounded(total([...chances].map(([sum, chance]) => (Math.sign(sum) === sign ? chance : 0))));
  return { betterThan: chanceOf(-1), worseThan: chanceOf(1) };
}

const BANDS = [
  { games: 100, degree: 'very ' },
  { games: 20, degree: 'very ' },
  { games: 10, degree: '' },
  { games: 5, degree: 'a little ' },
];

function verdictOn(betterThan: number, worseThan: number): string {
  const band = BANDS.find(({ games }) => Math.max(betterThan, worseThan) >= (games - 1) / games);
  if (!band) return 'about average';
  const way = betterThan > worseThan ? 'lucky: better' : 'unlucky: worse';
  return `${band.degree}${way} than ${band.games - 1} games in ${band.games}`;
}

export function fortuneOf(stakes: readonly Stake[]): Fortune {
  const spread = rounded(Math.sqrt(total(stakes.map(varianceOf))));
  const { betterThan, worseThan } = rankOf(stakes);
  const verdict = spread === 0 ? 'nothing staked on the dice' : verdictOn(betterThan, worseThan);
  return { luck: luckOf(stakes), spread, betterThan, worseThan, verdict };
}
