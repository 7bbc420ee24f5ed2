import { expect, test } from 'vitest';
import { newGame } from '../../src/game/game.ts';
import { lineOfBoats } from '../../src/rules/boats.ts';
import type { UnitType } from '../../src/scenario/schema.ts';
import { withChoices } from '../../src/scenario/with-modules.ts';
import { openingSkirmish, UNDER_THE_BAG } from '../../src/ui/what-if/example.ts';
import { rehearsalOf } from '../../src/what-if/rehearsal.ts';
import type { Skirmish } from '../../src/what-if/skirmish.ts';
import { landings } from '../../src/what-if/trials.ts';
import { verdictOn } from '../../src/what-if/verdict.ts';
import { hasWave } from '../../src/what-if/wave.ts';
import { playedOn } from '../support/played-on.ts';
import { shipped } from '../support/shipped.ts';

const { unitTypes } = shipped('hedgerow-company');
const typeOf = (id: string) => unitTypes.find((type) => type.id === id) as UnitType;
const by = (id: string) => [{ type: typeOf(id), range: 1 }];
const OPENING: Skirmish = {
  ...openingSkirmish(unitTypes),
  ...{ side: 'allied', firers: by('us-rifle'), targets: [{ type: typeOf('para'), dispersed: false }] },
};

function reasons(change: Partial<Skirmish>): string {
  const { refusal, attacks } = verdictOn({ ...OPENING, ...change });
  const all = attacks.flatMap(({ modifiers, shares }) => [...modifiers, ...shares.flatMap(({ factors }) => factors)]);
  return refusal?.rule ?? all.map(({ reason }) => reason).join();
}

test.each<[Partial<Skirmish>, string]>([
  [{ hedge: true }, 'hedge'],
  [{ hedge: true, manner: 'overrun', firers: by('us-shermans') }, '14.7'],
  [{ bag: { moved: true, down: false } }, 'on-the-move'],
  [{ bag: { moved: true, down: false }, firers: by('us-machine-gun') }, '16.4'],
  [{ bag: { moved: false, down: true } }, 'in-cover'],
  [{ bag: UNDER_THE_BAG, firers: by('us-elite') }, 'elite'],
  [{ bag: UNDER_THE_BAG, firers: by('us-elite'), manner: 'assault' }, 'elite'],
  [{ bag: UNDER_THE_BAG, firers: by('us-elite'), manner: 'opportunity' }, 'elite'],
  [{ bag: { moved: false, down: true }, manner: 'naval' }, 'in-cover'],
  [{ bag: UNDER_THE_BAG, firers: [...by('us-rifle'), ...by('us-elite')] }, '16.3'],
  [{ mission: { dugIn: true, led: false } }, 'foxholes'],
  [{ mission: { dugIn: false, led: true }, manner: 'assault' }, 'leadership'],
  [{ quick: { shaken: true } }, 'shaken'],
  [{ quick: { shaken: true }, manner: 'assault' }, 'shaken'],
])('the explorer applies the optional rules (%#)', (change, reason) => {
  expect(reasons({})).not.toContain(reason);
  expect(reasons(change)).toContain(reason);
});

test.each(['bocage', 'night-patrol', 'hedgerow-company'])('%s opens the explorer, and has no wave to try', (name) => {
  const scenario = shipped(name);
  expect(verdictOn(openingSkirmish(scenario.unitTypes)).attacks).toHaveLength(1);
  expect(hasWave(newGame(scenario).position)).toBe(false);
});

test('a wave can be tried in the middle of a round from the bag', () => {
  const scenario = withChoices(shipped('first-wave'), { bocage: 'tested', bag: true });
  const positions = [10, 15, 20, 25, 30, 40].map((steps) => playedOn(newGame(scenario), steps).position);
  const afloat = positions.filter((it) => it.state.phase.endsWith('activation') && lineOfBoats(it).length > 0);
  expect(afloat).not.toEqual([]);
  for (const known of afloat) {
    const position = rehearsalOf(known, () => []);
    const { board } = scenario;
    const beachBy = (hex: string) => board.hex(hex).neighbours.find((it) => board.shoreline.includes(it)) as string;
    const aims = Object.fromEntries(lineOfBoats(position).map(({ id, hex }) => [id, beachBy(hex)]));
    const [tally] = landings({ position, aims, roll: () => 3, shoot: () => ({ type: 'pass' }) });
    expect(position.state.turn).toBe(known.state.turn);
    expect(tally?.landings).toBe(1);
  }
});
