import { scoreCrossroads } from '../modules/quick/games.ts';
import { endOrders, firstSideOf, isInitiativeSettled, openInitiative, rollInitiative } from '../modules/quick/turns.ts';
import { enemyOf, SIDES, type Side } from '../scenario/vocabulary.ts';
import { QUICK } from './orders.ts';
import { follow, type StateConfig, type Transition, to, when } from './parts.ts';
import { phase } from './phase.ts';
import { rolling } from './rolling.ts';

const goesFirst = (side: Side): Transition['guard'] => when((position) => firstSideOf(position) === side);

/** 18.3: a side's whole turn. */
export function quickOrders(side: Side): StateConfig {
  const next = [{ guard: goesFirst(side), target: to(`${enemyOf(side)}.orders`) }, { target: to('quick.scoring') }];
  return phase(`${side}.orders`, { orders: QUICK, closing: endOrders, next });
}

/** Section 18: the roll for initiative, and how each turn opens and closes. */
export const quickTurns: StateConfig = {
  initial: 'turn',
  states: {
    initiative: {
      initial: 'opening',
      states: {
        opening: { always: { actions: follow(openInitiative), target: to('router') } },
        orders: {
          always: { guard: when(isInitiativeSettled), target: 'closed' },
          ...rolling('initiative', { actions: follow(rollInitiative), target: to('router') }),
        },
        skipped: { always: 'closed' },
        closed: { always: to('endOfTurn') },
      },
    },
    turn: { always: SIDES.map((side) => ({ guard: goesFirst(side), target: to(`${side}.orders`) })) },
    scoring: { always: { actions: follow(scoreCrossroads), target: to('endOfTurn') } },
  },
};
