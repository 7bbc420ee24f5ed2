import { expect, test } from 'vitest';
import type { UnitType } from '../../src/scenario/schema.ts';
import { changed, openingSkirmish, reversed } from '../../src/ui/what-if/example.ts';
import type { Defender, Firer, Skirmish } from '../../src/what-if/skirmish.ts';
import { verdictOn } from '../../src/what-if/verdict.ts';
import { workingOf } from '../../src/words/working.ts';
import { shipped } from '../support/shipped.ts';

const { unitTypes } = shipped('gold-beach');
const OPENING = openingSkirmish(unitTypes);

const typeOf = (id: string): UnitType => unitTypes.find((type) => type.id === id) as UnitType;
const firer = (id: string, range = 1): Firer => ({ type: typeOf(id), range });
const target = (id: string, dispersed = false): Defender => ({ type: typeOf(id), dispersed });
const pak = (range: number): Firer[] => [firer('75mm-anti-tank', range)];
const BRITISH: Partial<Skirmish> = { side: 'allied', targets: [target('grenadier')] };

function said(change: Partial<Skirmish>): string {
  const { refusal, attacks, position } = verdictOn({ ...OPENING, ...change });
  if (refusal) return `Rule ${refusal.rule}: ${refusal.message}`;
  return attacks.flatMap((attack) => workingOf(attack, position.scenario)).join(' ');
}

test.each<[Partial<Skirmish>, string]>([
  [{}, '13 doubled for close range is 26, against 8: 3-1.'],
  [{ firers: pak(4) }, '13, against 8: 1-1.'],
  [{ firers: [...pak(3), ...pak(4)] }, 'Together 39, against 8: 4-1.'],
  [{ uphill: true }, 'halved for firing uphill is 13'],
  [{ fort: 30 }, "against the fort's 30: 1-2."],
  [{ ground: 'sea', targets: [target('rifle')] }, "against the landing craft's 8: 3-1."],
  [{ ground: 'sea', targets: [target('sherman-dd')] }, 'The die takes +2'],
  [{ ground: 'woods', targets: [target('sherman', true)] }, '0 in all'],
  [{ manner: 'opportunity' }, 'against 8: 3-1.'],
  [{ manner: 'indirect', firers: [firer('120mm-mortar', 9)] }, 'is 7½, against 8: 1-2.'],
  [{ ...BRITISH, manner: 'naval', ground: 'town', targets: [target('ost'), target('ost')] }, 'shared among 2'],
  [{ ...BRITISH, manner: 'assault', firers: [firer('rifle', 5), firer('engineer')] }, 'one column up, to 1-1'],
  [{ ...BRITISH, manner: 'overrun', firers: Array(4).fill(firer('sherman')) }, 'Together 40'],
  [{ firers: pak(7) }, 'Rule 6.1: The target is 7 hexes from 75 mm Pak, which reaches 6.'],
  [{ firers: [firer('grenadier')] }, 'Rule 6.2'],
  [{ fort: 200 }, 'Rule 6.4'],
  [{ ground: 'woods', spotted: false }, 'Rule 5.4'],
  [{ manner: 'indirect' }, 'Rule 7.2'],
  [{ ground: 'sea', targets: [target('rifle'), target('rifle')] }, 'Rule 8.2'],
  [{ manner: 'opportunity', targets: [target('sherman'), target('sherman')] }, 'Rule 10.3'],
  [{ ...BRITISH, manner: 'overrun', firers: [firer('sherman')], ground: 'marsh' }, 'Rule 11.1'],
  [{ manner: 'assault' }, 'Rule 11.2'],
])('case %#', (change, words) => {
  expect(said(change)).toContain(words);
});

test('every type has a verdict in every manner, at any range', () => {
  for (const type of unitTypes) {
    for (const manner of ['direct', 'opportunity', 'indirect', 'assault', 'overrun'] as const) {
      for (const range of [1, 99])
        expect(said({ manner, firers: [{ type, range }], targets: [{ type, dispersed: false }] })).not.toBe('');
    }
  }
});

test('boats that fire back come ashore', () => {
  const afloat: Skirmish = { ...OPENING, ground: 'sea' };
  expect(changed(afloat, reversed(afloat))).toMatchObject({ side: 'allied', ground: 'beach' });
});
