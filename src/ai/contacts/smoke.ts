import type { HexId } from '../../hex/id.ts';
import { whyNotAimedAt } from '../../modules/contacts/support.ts';
import { apply } from '../../rules/apply.ts';
import { aimedFire, covers } from '../../rules/direct-fire.ts';
import { isPlaced } from '../../rules/lookup.ts';
import { isConcealedIn } from '../../rules/spotting.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { type Advice, sum } from '../advice.ts';
import { enemiesAshore, placeName } from '../forces.ts';
import { bestMove } from '../habits/movement.ts';
import type { Plan } from '../habits/plan.ts';
import { remembered } from '../veteran/remembered.ts';
import { lossFrom } from '../worth.ts';
import { agenciesFor, bestCall, callFor, chanceOfAnswer, endangersUs, scarcityOf } from './calls.ts';

/** One unit's shots, of which it will take the best that it can still see. */
interface Field {
  readonly firer: Placed;
  readonly shots: readonly { readonly hex: HexId; readonly harm: number }[];
}

/** A pioneer at work counts as this many units. */
const PIONEER = 3;
/** Smoke lasts through two of the enemy's fire phases, and one of ours. */
const OUR_SHARE = 0.5;
/** On the scale of `worthOf`: the least that smoke must save, and what it must save besides when it is scarce. */
const [LEAST, PRICE] = [0.15, 0.2];

function fieldsOf(plan: Plan, firers: readonly Placed[], targets: readonly Placed[]): Field[] {
  const { position, doctrine, goals } = plan;
  const outlook = { ...plan, doctrine: { ...doctrine, dispersalForAMove: doctrine.dispersalForATurn } };
  const pioneers = [...goals].flatMap(([{ id }, { task }]) => (task === 'breach' ? id : []));
  const exposed = targets.filter((target) => !isConcealedIn(position, target, target.hex));
  return firers
    .filter(({ rounds }) => rounds !== 0)
    .map((firer) => ({
      firer,
      shots: exposed
        .filter(({ hex }) => covers(position, firer, hex))
        .map((target) => ({
          hex: target.hex,
          harm:
            lossFrom(outlook, aimedFire(position, [firer], [target])) * (pioneers.includes(target.id) ? PIONEER : 1),
        })),
    }))
    .filter(({ shots }) => shots.some(({ harm }) => harm > 0));
}

function harmIn(position: Position, fields: readonly Field[]): number {
  return sum(fields, ({ firer, shots }) =>
    Math.max(0, ...shots.filter(({ hex }) => covers(position, firer, hex)).map(({ harm }) => harm)),
  );
}

/** 17.12: smoke goes where it spoils more of the enemy's fire than of ours, once our men have moved. */
export function smokeAdvice(plan: Plan): Advice | null {
  const { position, side, units } = plan;
  const agencies = agenciesFor(position, 'smoke');
  const enemies = enemiesAshore(position, side);
  if (agencies.length === 0 || enemies.length === 0 || position.state.turn === position.scenario.turns) return null;
  const ours = units.filter(isPlaced).map((unit) => ({ ...unit, hex: bestMove(plan, unit)?.hex ?? unit.hex }));
  const ready = enemies.filter(({ dispersed, forfeit }) => !dispersed && !forfeit);
  const [incoming, outgoing] = [fieldsOf(plan, ready, ours), fieldsOf(plan, ours, enemies)];
  const dangerIn = (it: Position): number => harmIn(it, incoming) - OUR_SHARE * harmIn(it, outgoing);
  const danger = dangerIn(position);
  const savedBy = remembered(
    (hex: HexId) => danger - dangerIn(apply(position, [{ type: 'smoke-laid', rule: '17.12', hex }])),
  );
  const blinds = incoming.map(({ firer }) => firer.hex);
  const aims = [...new Set([...blinds, ...incoming.flatMap(({ shots }) => shots.map(({ hex }) => hex))])];
  const calls = agencies.flatMap((agency) =>
    aims
      .filter((hex) => !whyNotAimedAt(position, agency, hex) && !endangersUs(position, agency, hex))
      .map((hex) => {
        const value = chanceOfAnswer(agency) * (savedBy(hex) - LEAST - PRICE * scarcityOf(position, agency));
        const why = blinds.includes(hex) ? 'blind the enemy there' : 'hide our men from the fire that covers it';
        return callFor(agency, hex, value, `put smoke on ${placeName(position, hex)}, to ${why}`);
      }),
  );
  return bestCall(calls)?.advice ?? null;
}
