import { averageOf, type Fate, LOSSES, type Tally } from '../../what-if/tally.ts';
import { counted, percent } from '../../words/terms.ts';

export const FATE_WORDS: Record<Fate, { name: string; cause: string; rule: string }> = {
  arrived: { name: 'Arrive', cause: 'drift', rule: '8.6' },
  sinking: { name: 'Sunk at sea', cause: 'tanks sinking at sea', rule: '8.5' },
  block: { name: 'On a block', cause: 'the blocks', rule: '8.7' },
  overstack: { name: 'Overstacked', cause: 'overstacking', rule: '8.8' },
  opportunity: { name: 'German fire', cause: 'German fire', rule: '8.9' },
  mined: { name: 'Stopped on mines', cause: 'mines', rule: '9.1' },
};

export const hundredths = (average: number): string => average.toFixed(2);

export function summaryOf(tally: Tally, units: number): string {
  const lost = averageOf(tally, LOSSES);
  if (lost === 0) return 'The whole wave gets ashore every time.';
  const worst = LOSSES.reduce((a, b) => (averageOf(tally, [b]) > averageOf(tally, [a]) ? b : a));
  const { cause } = FATE_WORDS[worst];
  const whole = tally.costs[0] ?? 0;
  if (lost < 0.01)
    return `The whole wave gets ashore in all but ${counted(tally.landings - whole, 'landing')}, the chief danger being ${cause}.`;
  return `The wave loses ${hundredths(lost)} of its ${counted(units, 'unit')} on average, above all to ${cause}, and lands whole ${percent(whole / tally.landings)} of the time.`;
}

export function changeFrom(earlier: Tally, tally: Tally): string {
  const [was, is] = [earlier, tally].map((it) => Number(hundredths(averageOf(it, LOSSES)))) as [number, number];
  if (was === is) return 'The same as last time';
  return `${hundredths(Math.abs(is - was))} ${is < was ? 'fewer' : 'more'} than last time’s ${hundredths(was)}`;
}
