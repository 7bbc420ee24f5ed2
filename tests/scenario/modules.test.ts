import { expect, it } from 'vitest';
import { parseScenario } from '../../src/index.ts';
import { withChoices } from '../../src/scenario/with-modules.ts';
import { complaintOf } from '../support/complaint.ts';
import { battery } from '../support/modules.ts';
import { ADAPTABLE, shipped } from '../support/shipped.ts';
import { documentOf, type Sketch } from '../support/sketch.ts';

const NIGHT = { fog: {}, recon: {} };
const PATROL = 'patrol via D1';

it.each<[string, Sketch]>([
  ['modules.recon: night reconnaissance needs fog of war', { units: PATROL, modules: { recon: {} } }],
  ['cannot be combined with a landing', { coast: true, units: `${PATROL}, dd turn 1`, modules: NIGHT }],
  ['cannot be combined with a landing', { coast: true, units: `${PATROL}, dd A4`, modules: NIGHT }],
  ['comes before turn 1, so it takes no start', { at: 'allied.fire', units: PATROL, modules: NIGHT }],
  ['needs a unit with the patrol ability', { modules: NIGHT }],
  ['units[0]: patrol is a patrol, so it must be Allied and walk on', { units: 'patrol D1', modules: NIGHT }],
  ['the map has hedges or wire, which need the bocage module', { wire: 'D4-D5' }],
  ['modules.bocage.positions[0]: A4 is sea', { coast: true, modules: { bocage: { positions: ['A4'] } } }],
  [
    'batteries[1]: "mortars" is listed twice',
    { modules: { bag: { batteries: [battery('mortars', 1), battery('mortars', 2)] } } },
  ],
])('a scenario is refused: %s', (cause, sketch) => {
  expect(complaintOf(() => parseScenario(documentOf(sketch)))).toContain(cause);
});

it.each(ADAPTABLE)('players may add a night to %s unless it is a landing', (name) => {
  const scenario = shipped(name);
  const complaint = complaintOf(() => withChoices(scenario, { recon: true }));
  expect(/cannot be combined with a landing \(15\.1\)/.test(complaint)).toBe(scenario.board.offshore.length > 0);
});

it('the other crossing rule moves every victory level by the handicap, and choosing again moves them back', () => {
  const written = shipped('bocage');
  const banks = withChoices(written, { bocage: 'banks' });
  expect(banks.thresholds.allied.marginal - written.thresholds.allied.marginal).toBe(written.modules.bocage?.handicap);
  expect(banks.thresholds.german.decisive).toBeGreaterThan(written.thresholds.german.decisive);
  expect(withChoices(banks, { bocage: 'tested' }).document).toEqual(written.document);
});
