import type { Mission as Contacts } from '../scenario/contacts-schema.ts';
import { type Counter, parseScenario, type Scenario } from '../scenario/scenario.ts';
import type { ScenarioDocument, UnitEntry, UnitType } from '../scenario/schema.ts';
import { capitalised, listed } from '../words/terms.ts';
import { type Campaign, counterOf, type Mission } from './campaign.ts';
import type { Progress } from './progress.ts';
import type { Attempt, Experience } from './schema.ts';

/** 17.17: a line unit is as printed. */
export function seasoned({ experience: effects }: Campaign, type: UnitType, experience: Experience): UnitType {
  if (experience === 'line') return type;
  const { attack, defence } = effects[experience];
  const changed = (figure: number, by: number): number =>
    figure === 0 ? 0 : Math.max(figure + by, Math.min(figure, 1));
  return {
    ...type,
    id: `${type.id}:${experience}`,
    name: `${capitalised(type.name)} (${experience})`,
    attack: changed(type.attack, attack),
    defence: changed(type.defence, defence),
  };
}

/** A counter of the force, and the type that it has in this mission: none if it is lost. */
interface Turnout {
  readonly counter: Counter;
  readonly type: UnitType | null;
}

/** A passenger whose carrier is lost comes on foot when it would have ridden. A gun cannot, and stays behind. */
function entryFor(entry: UnitEntry, scenario: Scenario, turnouts: readonly Turnout[]): UnitEntry[] {
  const typeOf = (id?: string): UnitType | null | undefined => turnouts.find(({ counter }) => counter.id === id)?.type;
  const type = typeOf(entry.id);
  if (type === null) return [];
  const own = { ...entry, type: type?.id ?? entry.type };
  const carrier = scenario.document.units.find(({ id }) => id === entry.carrier);
  if (!carrier || typeOf(carrier.id) !== null) return [own];
  const { hex, turn, enter } = carrier;
  const isGun = scenario.unitTypes.some(({ id, kind }) => id === entry.type && kind === 'gun');
  const isAshore = hex !== undefined && scenario.board.hex(hex).terrain !== 'sea';
  return isGun && !isAshore ? [] : [{ ...own, carrier: undefined, hex, turn, enter }];
}

/** Ammunition and the counter mix go by type, so they must follow the units whose type has changed. */
function countedAfresh(contacts: Contacts, turnouts: readonly Turnout[]): Contacts {
  const [ammunition, mix] = [new Map(Object.entries(contacts.ammunition)), new Map(Object.entries(contacts.mix))];
  for (const { counter, type } of turnouts.filter((it) => it.type !== it.counter.type)) {
    const [load, counters] = [ammunition.get(counter.type.id), mix.get(counter.type.id)];
    if (type && load !== undefined) ammunition.set(type.id, load);
    if (counters) mix.set(counter.type.id, counters - 1);
  }
  return { ...contacts, ammunition: Object.fromEntries(ammunition), mix: Object.fromEntries(mix) };
}

/** 17.21 */
function underTerms(contacts: Contacts, { light, unmarked, betterCalls }: Attempt): Contacts {
  const { visibility, markers, support } = contacts;
  const weather = visibility.flatMap(({ turn, weather }) => (weather ? { turn, weather } : []));
  return {
    ...contacts,
    visibility: light ? [{ turn: 1, light }, ...weather] : visibility,
    markers: markers.filter(({ grade }) => !unmarked.includes(grade)),
    support: support.map((it) =>
      it.arm === 'artillery' ? { ...it, needs: Math.max(it.needs - betterCalls, 1) as typeof it.needs } : it,
    ),
  };
}

function briefingFor({ briefing }: Scenario, { story }: Attempt, turnouts: readonly Turnout[]): Scenario['briefing'] {
  const absent = turnouts.flatMap(({ counter, type }) => (type ? [] : counter.name));
  const parts = [story, briefing.allied, absent.length > 0 && `You go without ${listed(absent)}.`].filter(Boolean);
  return parts.length > 0 ? { ...briefing, allied: parts.join('\n\n') } : briefing;
}

/** 17.16: the present mission with the force as it stands, as a scenario like any other. The campaign is not over. */
export function scenarioFor({ campaign, roster, mission, attempt }: Progress): Scenario {
  const { scenario, attempts } = campaign.missions[mission] as Mission;
  const terms = attempts[attempt] as Attempt;
  const turnouts = roster.flatMap((unit): Turnout[] => {
    const counter = counterOf(scenario, unit);
    return counter ? [{ counter, type: unit.isLost ? null : seasoned(campaign, counter.type, unit.experience) }] : [];
  });
  const { document } = scenario;
  const { contacts } = document.modules;
  const units = document.units.flatMap((entry) => entryFor(entry, scenario, turnouts));
  const types = [...document.unitTypes, ...turnouts.flatMap(({ type }) => type ?? [])];
  return parseScenario({
    ...document,
    briefing: briefingFor(scenario, terms, turnouts),
    unitTypes: [...new Map(types.map((type) => [type.id, type])).values()],
    units,
    landingPlan: document.landingPlan.filter(({ unit }) => units.some(({ id }) => id === unit)),
    modules: {
      ...document.modules,
      ...(contacts && { contacts: underTerms(countedAfresh(contacts, turnouts), terms) }),
    },
  } satisfies ScenarioDocument);
}
