import type { HexId } from '../../hex/id.ts';
import { contactsOf } from '../../modules/contacts/mission.ts';
import { callsLeft, whyNotAimedAt } from '../../modules/contacts/support.ts';
import { apply } from '../../rules/apply.ts';
import { covers, whyNotFire } from '../../rules/direct-fire.ts';
import { isObserved } from '../../rules/spotting.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { enemyOf, type Side } from '../../scenario/vocabulary.ts';
import { type Advice, sum } from '../advice.ts';
import type { Outlook } from '../doctrine.ts';
import { enemiesAshore, hexesOf, placeName, unitsOf } from '../forces.ts';
import { remembered } from '../veteran/remembered.ts';
import { worthOf } from '../worth.ts';
import { agenciesFor, bestCall, callFor, chanceOfAnswer, endangersUs, scarcityOf } from './calls.ts';

/** The share of a unit's worth that is put at risk by showing it to the guns, and to direct fire. */
const RISK = { shells: 0.4, fire: 0.2 };
/** On the scale of `worthOf`: the price of a flare when they are scarce. */
const PRICE = 0.5;

/** What a side could hope to do to the enemies that it can see. */
function prospectsOf(position: Position, side: Side, hasGuns: boolean): number {
  const firers = unitsOf(position, side).filter((unit) => !whyNotFire(unit));
  const riskTo = ({ hex }: Placed): number =>
    (hasGuns ? RISK.shells : 0) + (firers.some((firer) => covers(position, firer, hex)) ? RISK.fire : 0);
  const seen = unitsOf(position, enemyOf(side)).filter(({ hex }) => isObserved(position, side, hex));
  return sum(seen, (enemy) => worthOf(position, enemy) * riskTo(enemy));
}

/** 17.11: a flare goes where it shows more of the enemy than of us, while there is still something to fire at him. */
export function flareAdvice({ position, side }: Outlook): Advice | null {
  const agencies = contactsOf(position).light === 'day' ? [] : agenciesFor(position, 'flare');
  const unseen = hexesOf(enemiesAshore(position, side)).filter((hex) => !isObserved(position, side, hex));
  const aims = [...new Set(unseen.flatMap((hex) => [hex, ...position.scenario.board.hex(hex).neighbours]))];
  const litAt = remembered((hex: HexId) => apply(position, [{ type: 'flare-lit', rule: '17.11', hex }]));
  const calls = agencies.flatMap((agency) => {
    const hasGuns = callsLeft(position) > Number(agency.arm !== 'company') && agenciesFor(position, 'he').length > 0;
    const balanceIn = (it: Position): number => prospectsOf(it, side, hasGuns) - prospectsOf(it, enemyOf(side), false);
    const price = balanceIn(position) + PRICE * scarcityOf(position, agency);
    return aims
      .filter((hex) => !whyNotAimedAt(position, agency, hex) && !endangersUs(position, agency, hex))
      .map((hex) => {
        const value = chanceOfAnswer(agency) * (balanceIn(litAt(hex)) - price);
        return callFor(agency, hex, value, `light up ${placeName(position, hex)}, to show the enemy in the dark`);
      });
  });
  return bestCall(calls)?.advice ?? null;
}
