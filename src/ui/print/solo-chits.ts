import type { Mission } from '../../scenario/contacts-schema.ts';
import type { QuickRules } from '../../scenario/quick-schema.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { isVehicle, SIDES } from '../../scenario/vocabulary.ts';
import { fuelSprite } from '../board/quick/dumps.ts';
import { flagSprite, kitSprite } from '../board/quick/signs.ts';
import { contactSprite, flareSprite, foxholesSprite, smokeSprite } from '../counters/contacts.ts';
import { type Chit, type ChitGroup, copies, type SignChit } from './chit.ts';

/** Of each sort of marker that play may add. */
const MOST_SPARES = 12;

const sign = (word: string, draw: SignChit['draw']): Chit => ({ is: 'sign', word, draw });

/** 17.3 and 18.13: counters for units that the scenario does not list, numbered as the game numbers them. */
function newcomers({ unitTypes, counters }: Scenario, id: string, count: number): Chit[] {
  const type = unitTypes.find((it) => it.id === id);
  const first = counters.filter((it) => it.type.id === id).length + 1;
  return Array.from({ length: type ? count : 0 }, (_, later) => later + first).flatMap((number) =>
    type
      ? { is: 'unit', look: { type, name: `${type.name} ${number}`, stripe: null, badges: [], passenger: null } }
      : [],
  );
}

function missionGroups(scenario: Scenario, { mix, markers, packages, support, tables }: Mission): ChitGroup[] {
  const spares = (count: number, chit: Chit): Chit[] => copies(Math.min(count, MOST_SPARES), chit);
  const countersOf = (ids: readonly string[]): number => [...new Set(ids)].reduce((sum, id) => sum + (mix[id] ?? 0), 0);
  const missionsOf = (shell: string): number =>
    support.reduce((sum, it) => sum + (it.shell === shell ? it.missions : 0), 0);
  const hasFlares = tables.some(({ rows }) => rows.some(({ result }) => result === 'flare'));
  const vehicles = scenario.unitTypes.filter(({ id, kind }) => isVehicle(kind) && Object.hasOwn(mix, id));
  const forts = [...new Set(packages.flatMap(({ fort }) => fort ?? []))].flatMap((defence) =>
    spares(countersOf(packages.flatMap(({ fort, units }) => (fort === defence ? units : []))), {
      is: 'marker',
      kind: 'fort',
      defence,
    }),
  );
  return [
    { title: 'The counter mix', chits: Object.entries(mix).flatMap(([id, count]) => newcomers(scenario, id, count)) },
    {
      title: 'Contact markers',
      chits: markers.flatMap(({ grade, hexes }) =>
        hexes.map((hex) => sign(hex, (...sharp) => contactSprite(grade, ...sharp))),
      ),
    },
    {
      title: 'What the tables and the fire support bring',
      chits: [
        ...forts,
        ...spares(
          countersOf(packages.flatMap(({ foxholes, units }) => (foxholes ? units : []))),
          sign('Foxholes', foxholesSprite),
        ),
        ...spares(packages.some(({ mines }) => mines) ? MOST_SPARES / 2 : 0, { is: 'marker', kind: 'mines' }),
        ...spares(countersOf(vehicles.map(({ id }) => id)), { is: 'marker', kind: 'wreck' }),
        ...spares(
          missionsOf('smoke'),
          sign('Smoke', (...sharp) => smokeSprite(false, ...sharp)),
        ),
        ...spares(missionsOf('flare') + Number(hasFlares), sign('Flare', flareSprite)),
      ],
    },
  ];
}

function battleGroups(scenario: Scenario, { game, fuel, kits, reinforcements }: QuickRules): ChitGroup[] {
  const flags = SIDES.map((side) => sign(scenario.sides[side], (...sharp) => flagSprite(side, ...sharp)));
  const faces = SIDES.flatMap((side) => reinforcements[side]);
  return [
    {
      title: 'Reinforcements, one for each face of the die',
      chits: [...new Set(faces)].flatMap((id) => newcomers(scenario, id, faces.filter((it) => it === id).length)),
    },
    {
      title: 'The battlefield',
      chits: [
        ...copies(fuel.length, sign('Fuel', fuelSprite)),
        ...copies(kits.length, sign('Aid kit', kitSprite)),
        ...(game === 'flag' ? flags : []),
        ...SIDES.map((side): Chit => ({ is: 'token', token: side, word: 'Barrage' })),
      ],
    },
  ];
}

/** Sections 17 and 18 */
export function soloChitGroups(scenario: Scenario): ChitGroup[] {
  const { contacts, quick } = scenario.modules;
  return [...(contacts ? missionGroups(scenario, contacts) : []), ...(quick ? battleGroups(scenario, quick) : [])];
}
