import type { Attack } from '../../rules/attack.ts';
import { facesOf } from '../../rules/combat.ts';
import { DIE_FACES } from '../../rules/dice.ts';
import { markerIn } from '../../rules/lookup.ts';
import { isCover } from '../../rules/sight.ts';
import type { Unit } from '../../rules/state.ts';
import type { Hex } from '../../scenario/board.ts';
import { type Advice, best } from '../advice.ts';
import { isFunny, placeName } from '../forces.ts';
import type { Goal } from '../habits/goals.ts';
import type { Strike } from './allocation.ts';
import type { Field } from './field.ts';
import { hasteOf, lureFor } from './merit.ts';

const TOWARDS: Record<Goal['task'], string> = {
  take: 'advance on',
  guard: 'move up in support of',
  silence: 'move up to silence',
  hunt: 'close with the enemy at',
  breach: 'go to open the way at',
  muster: 'form up near',
};

/** A move is put down to whichever of its motives gains most. */
export function reasonForMove(field: Field, unit: Unit, to: Hex): string {
  const { position, side, judgement, stake, plan, danger, boatsToCome } = field;
  const objective = position.state.objectives.find(({ hex }) => hex === to.id);
  if (objective && unit.type.kind !== 'truck') {
    return `${objective.holder === side ? 'hold' : 'take'} ${placeName(position, to.id)}`;
  }
  const goal = plan.goals.get(unit);
  const advance = goal ? `${TOWARDS[goal.task]} ${placeName(position, goal.hex)}` : `come on at ${to.id}`;
  const from = field.choiceOf(unit).stay.at;
  if (!from) return advance;
  const gainIn = (measure: (hex: Hex) => number): number => measure(to) - measure(from);
  const toGo = goal && field.goingOf(unit).turnsTo(goal.hex);
  const isShelter = (hex: Hex): boolean => isCover(hex) || markerIn(position, hex.id, 'fort') !== undefined;
  const motives: [string, number][] = [
    [advance, -hasteOf(field, unit) * gainIn((hex) => toGo?.[hex.index] ?? 0)],
    [`take up a firing position in ${to.id}`, judgement.lure * gainIn(lureFor(field, unit))],
    [`get out of the worst of the fire, to ${to.id}`, -judgement.fear * gainIn((hex) => danger.staying(unit, hex))],
    [`shift to ${to.id}, as shells may be plotted on ${from.id}`, danger.shelled(unit, from)],
    [`take cover in ${to.id}`, judgement.cover * stake * gainIn((hex) => Number(isShelter(hex)))],
    [
      'make room on the beach for the next wave',
      -judgement.shoreline * stake * gainIn((hex) => Number(boatsToCome && hex.onShoreline)),
    ],
  ];
  return best(motives, ([, gain]) => gain, 0)?.[0] ?? `make room, and wait in ${to.id}`;
}

function motiveOf({ position }: Field, { mark, offers }: Strike, attack: Attack): string {
  const sequel = attack.manner === 'direct' && offers.find(({ role }) => role !== 'fire')?.role;
  if (sequel) return `to soften it for the ${sequel}`;
  if (mark.at.terrain === 'sea') return 'to thin the wave before it lands';
  if (mark.dispersed) return 'to finish it while it is dispersed';
  if (mark.ground > 0) return `to clear ${placeName(position, mark.at.id)}`;
  if (mark.units.some(isFunny)) return 'before it opens the way';
  return mark.menace > 0 ? 'before it can hurt us' : 'as the best use of the turn';
}

/** For instance "Pak: fire on Crab 2 at 3-1, before it opens the way (50% to kill, 33% to disperse)." */
export function withMotive(field: Field, strike: Strike, attack: Attack, { order, reason }: Advice): Advice {
  const { X, DD, D } = facesOf(field.position.scenario.resultsTable, attack);
  const faces = strike.mark.dispersed ? { kill: X + DD } : { kill: X, disperse: DD + D };
  const chances = Object.entries(faces)
    .filter(([, count]) => count > 0)
    .map(([result, count]) => `${Math.round((100 * count) / DIE_FACES.length)}% to ${result}`);
  // 8.3: a shot at a boat may strike another, so its chances are not the declared attack's.
  const odds = chances.length > 0 && strike.mark.at.terrain !== 'sea' ? ` (${chances.join(', ')})` : '';
  return { order, reason: `${reason.slice(0, -1)}, ${motiveOf(field, strike, attack)}${odds}.` };
}
