import type { InputIssue } from './input-error.ts';
import { hexIssue, hexIssues, sharingIssues, typeIssue } from './module-references.ts';
import type { QuickRules } from './quick-schema.ts';
import type { Scenario } from './scenario.ts';
import { isFoot, SIDES } from './vocabulary.ts';

type Issues = Generator<InputIssue>;

const AT = 'modules.quick';

function* gameIssues({ counters }: Scenario, { game, centre, bases }: QuickRules): Issues {
  const faults = [
    ['centre', game === 'crossroads' && centre.length === 0 && 'Hold the Crossroads needs its centre hexes (18.7)'],
    ['bases', game === 'flag' && !bases && 'Capture the Flag needs bases for its flags (18.6)'],
    ['bases', game === 'demolition' && !bases && 'Demolition needs bases for its supply dumps (18.8)'],
    ...SIDES.map((side) => [
      'game',
      game === 'annihilation' &&
        !counters.some((it) => it.side === side && it.type.abilities.includes('commander')) &&
        `Annihilation needs a commander on the ${side} side (18.5)`,
    ]),
  ];
  for (const [field, message] of faults) if (message) yield { path: `${AT}.${field}`, message };
}

/** Fuel and supply dumps fill their hexes. */
function* roomIssues({ counters }: Scenario, { game, fuel, kits, bases }: QuickRules): Issues {
  const based = bases && (game === 'flag' || game === 'demolition') ? [bases.allied, bases.german] : [];
  const filled = [...fuel, ...(game === 'demolition' ? based : [])];
  yield* sharingIssues(
    Object.entries({ fuel, kits, bases: based }).map(([field, hexes]) => [`${AT}.${field}`, hexes]),
    'holds more than one of fuel, a kit and a base',
  );
  for (const [index, { id, hex }] of counters.entries()) {
    if (hex && filled.includes(hex)) yield { path: `units[${index}]`, message: `${id} stands on the dump in ${hex}` };
  }
}

export function* quickIssues(scenario: Scenario): Issues {
  const { quick } = scenario.modules;
  if (!quick) return;
  for (const list of ['centre', 'fuel', 'kits'] as const) yield* hexIssues(scenario, `${AT}.${list}`, quick[list]);
  for (const side of SIDES) {
    if (quick.bases) yield* hexIssue(scenario, `${AT}.bases.${side}`, quick.bases[side]);
    for (const [face, id] of quick.reinforcements[side].entries()) {
      const path = `${AT}.reinforcements.${side}[${face}]`;
      const type = scenario.unitTypes.find((it) => it.id === id);
      yield* typeIssue(scenario, path, id);
      if (type && (type.side !== side || !isFoot(type.kind))) {
        yield { path, message: `"${id}" is not a foot unit of that side (18.13)` };
      }
    }
  }
  for (const [index, { id, hex }] of scenario.counters.entries()) {
    if (!hex) yield { path: `units[${index}]`, message: `${id} must start on the map in a quick battle (18.1)` };
  }
  yield* gameIssues(scenario, quick);
  yield* roomIssues(scenario, quick);
}
