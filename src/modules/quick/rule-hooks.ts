import { withModifiers } from '../../rules/attack.ts';
import { lossesOf } from '../../rules/losses.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Position, Unit } from '../../rules/state.ts';
import type { Hex } from '../../scenario/board.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { BAG_DRILL } from '../bag/drill.ts';
import { SHAKEN } from '../bag/rule-hooks.ts';
import type { Drill, RuleHooks } from '../rule-hooks.ts';
import { dumpIn, hasFuel, rulesOf } from './battle.ts';
import type { Quick } from './facts.ts';
import { hasLost, leadOf } from './games.ts';
import { record } from './record.ts';

function startingBattle(scenario: Scenario): Quick {
  const { game, bases, fuel, kits } = rulesOf({ scenario });
  const flags = bases && { allied: { hex: bases.allied, bearer: null }, german: { hex: bases.german, bearer: null } };
  return {
    alliedDie: null,
    first: null,
    ordersLeft: 0,
    flags: (game === 'flag' && flags) || null,
    tally: { allied: 0, german: 0 },
    fuel,
    kits,
    hasBarrage: { allied: true, german: true },
    brokeThrough: [],
    scorched: [],
  };
}

/** 18.3: only the side whose turn it is can act, so there is no opportunity fire. */
function whyNotFit({ name, duty }: Unit): Refusal | null {
  if (duty === 'done') return no('18.3', `${name} has had its order for this turn.`);
  return duty === 'idle' ? no('18.3', `There is no order for ${name} in this turn.`) : null;
}

/** 18.4: a dispersed unit is as slow as under the bag. */
export const QUICK_DRILL: Drill = { whyNotFit, allowanceOf: BAG_DRILL.allowanceOf };

function whyNotCross(position: Position, _: Unit, __: Hex, { id }: Hex): Refusal | null {
  if (hasFuel(position, id)) return no('18.11', `The fuel dump in ${id} bars the way.`);
  return dumpIn(position, id) ? no('18.8', `The supply dump in ${id} bars the way.`) : null;
}

export const QUICK_RULES: RuleHooks = {
  startingState: (scenario) => ({ quick: startingBattle(scenario) }),
  unitFields: () => ({ duty: 'idle' }),
  record,
  whyNotCross,
  whyAlone: () => no('18.3', 'An order is for one unit, so it attacks alone.'),
  adjusted: (_, attack, attackers) => withModifiers(attack, [attackers.some(({ dispersed }) => dispersed) && SHAKEN]),
  isBeaten: (position, side) => hasLost(position, side) || undefined,
  // 18.9
  score: (position) => leadOf(position) ?? lossesOf(position, 'german') - lossesOf(position, 'allied'),
};
