import { decisionIn } from '../game/legality.ts';
import type { HexId } from '../hex/id.ts';
import { lineOfBoats } from '../rules/boats.ts';
import type { Die } from '../rules/dice.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Order } from '../rules/orders.ts';
import type { ProcedureOf } from '../rules/procedures.ts';
import type { Position } from '../rules/state.ts';
import type { UnitId } from '../scenario/scenario.ts';
import { step } from '../sequence/step.ts';
import { NO_LANDINGS, type Tally, withLanding } from './tally.ts';

export const TRIALS = 1000;

export type Aims = Readonly<Record<UnitId, HexId>>;

export interface Trial {
  /** In its landing phase, as `rehearsalOf` gives it. */
  readonly position: Position;
  /** One for every boat afloat. */
  readonly aims: Aims;
  roll(): Die;
  /** The Germans' answer to an offer of opportunity fire. */
  shoot(position: Position): Order;
}

/** Null once the landing of one boat has run its course. An overstacked hex loses the newcomer. */
function answerIn(position: Position, { roll, shoot }: Trial): Order | null {
  switch (decisionIn(position)?.kind) {
    case 'roll':
      return { type: 'roll', value: roll() };
    case 'opportunity-fire':
      return shoot(position);
    case 'overstack':
      return { type: 'lose', unit: (position.state.pending[0] as ProcedureOf<'landing'>).unit };
    default:
      return null;
  }
}

/** Lands every boat once, from the west. */
function landOnce(trial: Trial): GameEvent[] {
  const events: GameEvent[] = [];
  let { position } = trial;
  for (const { id } of lineOfBoats(position)) {
    let order: Order | null = { type: 'land', unit: id, hex: trial.aims[id] as HexId };
    while (order && !position.state.result) {
      const stepped = step(position, order);
      position = stepped.position;
      events.push(...stepped.events);
      order = answerIn(position, trial);
    }
  }
  return events;
}

/** The tally so far, after each of `TRIALS` landings. The caller may pause between them, or stop. */
export function* landings(trial: Trial): Generator<Tally> {
  let tally = NO_LANDINGS;
  while (tally.landings < TRIALS) {
    tally = withLanding(tally, trial.position, landOnce(trial));
    yield tally;
  }
}
