import { BRIDGES_CARRIED, CARPETS_CARRIED } from '../../rules/funnies.ts';
import type { Counter, Scenario } from '../../scenario/scenario.ts';
import type { Marker } from '../../scenario/schema.ts';
import { type Ability, MARKER_KINDS, type MarkerKind, SIDES, type Side } from '../../scenario/vocabulary.ts';
import type { CounterLook } from '../counters/counter.ts';
import { type Chit, type ChitGroup, copies, reminders, unitsThat } from './chit.ts';
import { moduleChitGroups } from './module-chits.ts';
import { soloChitGroups } from './solo-chits.ts';

export interface Formation {
  readonly name: string;
  readonly units: readonly Counter[];
}

/** In the scenario's order, and then any units that have no formation. */
export function formationsOf({ formations, counters }: Scenario, side: Side): Formation[] {
  return [...formations, { id: null, name: formations.length > 0 ? 'Other units' : 'Units' }]
    .map(({ id, name }) => ({ name, units: counters.filter((unit) => unit.side === side && unit.formation === id) }))
    .filter(({ units }) => units.length > 0);
}

export function faceOf({ formations }: Scenario, { type, name, formation }: Counter): CounterLook {
  const stripe = formations.find(({ id }) => id === formation)?.colour ?? null;
  return { type, name, stripe, badges: [], passenger: null };
}

/** Those that the scenario starts with, and those that play may add. `printed` ones need a cover when they go. */
function markerChits(scenario: Scenario, printed: readonly Marker[]): Chit[] {
  const { markers } = scenario;
  const having = (ability: Ability): number => unitsThat(scenario, ({ type }) => type.abilities.includes(ability));
  const forts = markers.filter(({ kind }) => kind === 'fort').length;
  const spares: Partial<Record<MarkerKind, number>> = {
    wreck: (unitsThat(scenario, ({ type }) => type.kind === 'armour') + forts) / 2,
    bridge: BRIDGES_CARRIED * having('bridgelayer'),
    carpet: CARPETS_CARRIED * having('bobbin'),
  };
  return [
    ...MARKER_KINDS.flatMap((kind) => [
      ...markers.filter((it) => it.kind === kind).map(({ defence }): Chit => ({ is: 'marker', kind, defence })),
      ...copies(spares[kind] ?? 0, { is: 'marker', kind }),
    ]),
    ...copies(printed.filter(({ kind }) => kind !== 'trench').length / 2, { is: 'cleared' }),
  ];
}

function playChits(scenario: Scenario): Chit[] {
  const plotters = unitsThat(scenario, ({ type }) => type.class === 'M' || type.class === '(H)');
  return [
    ...reminders(scenario, 1 / 4, 'dispersed', 'Dispersed'),
    ...reminders(scenario, 1 / 6, 'fired', 'Fired'),
    ...(scenario.modules.quick ? [] : reminders(scenario, 1 / 10, 'forfeit', 'Turn given up')),
    ...reminders(scenario, 1 / 10, 'spotted', 'Spotted'),
    ...copies(plotters, { is: 'badge', badge: 'plotted', word: 'Plotted' }),
  ];
}

export function chitGroupsOf(scenario: Scenario, printed: readonly Marker[]): ChitGroup[] {
  const { sides, objectives } = scenario;
  return [
    ...SIDES.flatMap((side) =>
      formationsOf(scenario, side).map(({ name, units }) => ({
        title: `${sides[side]}: ${name}`,
        chits: units.map((unit): Chit => ({ is: 'unit', look: faceOf(scenario, unit) })),
      })),
    ),
    { title: 'Markers', chits: markerChits(scenario, printed) },
    {
      title: 'Objectives, one for each holder',
      chits: SIDES.flatMap((holder) => objectives.map(({ points }): Chit => ({ is: 'objective', points, holder }))),
    },
    { title: 'Reminders', chits: playChits(scenario) },
    ...moduleChitGroups(scenario),
    ...soloChitGroups(scenario),
  ].filter(({ chits }) => chits.length > 0);
}
