import type { Token } from '../../modules/bag/facts.ts';
import type { Counter, Scenario } from '../../scenario/scenario.ts';
import type { MarkerKind, Side } from '../../scenario/vocabulary.ts';
import type { Sign } from '../board/starting-signs.ts';
import type { PatrolMark } from '../counters/chips.ts';
import type { Badge, CounterLook } from '../counters/counter.ts';

export interface SignChit extends Pick<Sign, 'draw'> {
  readonly is: 'sign';
  readonly word: string;
}

/** One square to cut out. */
export type Chit =
  | SignChit
  | { readonly is: 'unit'; readonly look: CounterLook }
  | { readonly is: 'marker'; readonly kind: MarkerKind; readonly defence?: number }
  | { readonly is: 'objective'; readonly points: number; readonly holder: Side }
  | { readonly is: 'badge'; readonly badge: Badge; readonly word: string }
  | { readonly is: 'charge'; readonly side: Side }
  | { readonly is: 'chip'; readonly mark: PatrolMark }
  | { readonly is: 'token'; readonly token: Token; readonly word: string }
  | { readonly is: 'cleared' | 'gap' | 'registered' };

export interface ChitGroup {
  readonly title: string;
  readonly chits: readonly Chit[];
}

export function copies(count: number, chit: Chit): Chit[] {
  return Array.from({ length: Math.ceil(count) }, () => chit);
}

export function unitsThat({ counters }: Scenario, test: (unit: Counter) => boolean): number {
  return counters.filter(test).length;
}

/** Enough for a `share` of the units, within reason. */
export function reminders({ counters }: Scenario, share: number, badge: Badge, word: string): Chit[] {
  return copies(Math.min(Math.max(counters.length * share, 4), 40), { is: 'badge', badge, word });
}
