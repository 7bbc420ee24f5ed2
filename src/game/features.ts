import type { HexId } from '../hex/id.ts';
import type { Feature } from '../modules/overrides.ts';
import { POINTS_TO_WIN } from '../modules/quick/games.ts';
import type { State } from '../rules/state.ts';
import type { Scenario } from '../scenario/scenario.ts';

/** Where each lies. Undefined in a game without its module. */
export function featuresIn({ contacts, quick }: State): Record<Feature, readonly HexId[] | undefined> {
  return {
    smoke: contacts?.smoke.map(({ hex }) => hex),
    flare: contacts?.flares,
    foxholes: contacts?.foxholes,
    fuel: quick?.fuel,
    kit: quick?.kits,
  };
}

/** 18.7 and 18.8: the tally that wins, in a game that keeps one. */
export function winningTally({ modules: { quick } }: Scenario): number | null {
  return quick?.game === 'crossroads' ? POINTS_TO_WIN : quick?.game === 'demolition' ? quick.strength : null;
}
