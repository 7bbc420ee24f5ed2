import { choicesOf, type UnitOrderType } from '../../game/choices.ts';
import { CARPETS_CARRIED } from '../../rules/funnies.ts';
import { isPlaced } from '../../rules/lookup.ts';
import type { OrderOf } from '../../rules/orders.ts';
import type { Placed } from '../../rules/state.ts';
import { has } from '../../rules/units.ts';
import { isVehicle } from '../../scenario/vocabulary.ts';
import { type Advice, advise, firstAdvice } from '../advice.ts';
import { hasBoatsToCome, placeName } from '../forces.ts';
import { bestMove } from './movement.ts';
import type { Plan } from './plan.ts';

/** The first legal order of a type for which there is a reason. */
export function firstWithReason<Type extends UnitOrderType>(
  { position, units }: Plan,
  type: Type,
  isAble: (unit: Placed) => boolean,
  reasonFor: (unit: Placed, order: OrderOf<Type>) => string | false,
): Advice | null {
  return firstAdvice(units.filter(isPlaced).filter(isAble), (unit) =>
    firstAdvice(choicesOf(position, unit, [type]), (order) => {
      const reason = reasonFor(unit, order as OrderOf<Type>);
      return reason ? advise(unit, reason, order) : null;
    }),
  );
}

const isFlail = (unit: Placed): boolean => has(unit, 'flail');
const isAvre = (unit: Placed): boolean => has(unit, 'avre');
const isBobbin = (unit: Placed): boolean => has(unit, 'bobbin');
const isBridgelayer = (unit: Placed): boolean => has(unit, 'bridgelayer');
const isEngineer = (unit: Placed): boolean => unit.type.kind === 'engineer';

export function flail(plan: Plan): Advice | null {
  return firstWithReason(plan, 'clear', isFlail, ({ hex }) => `flail a lane through the mines in ${hex}`);
}

export function demolish(plan: Plan): Advice | null {
  const { position, lanes } = plan;
  return firstWithReason(plan, 'demolish', isAvre, (_, { hex }) => {
    if (lanes.has(hex)) return `demolish the block in ${hex}, which is holding up the tanks`;
    const sinksBoats = position.scenario.board.hex(hex).onShoreline && hasBoatsToCome(position);
    return sinksBoats && `demolish the block in ${hex} before a boat drifts on to it`;
  });
}

export function demolishSpare(plan: Plan): Advice | null {
  return firstWithReason(
    plan,
    'demolish',
    isAvre,
    (unit, { hex }) => !bestMove(plan, unit) && `use a spare turn to demolish the block in ${hex}`,
  );
}

export function bridge(plan: Plan): Advice | null {
  return firstWithReason(
    plan,
    'bridge',
    isBridgelayer,
    (_, { hex }) => plan.lanes.has(hex) && `bridge ${hex}, where the tanks need to cross`,
  );
}

/** A carpet is for the vehicles that are still behind. The last is kept for the Bobbin's own job, or a bluff. */
export function carpet(plan: Plan): Advice | null {
  const { position, units, goals, lanes } = plan;
  const { board } = position.scenario;
  return firstWithReason(plan, 'carpet', isBobbin, (unit) => {
    const { terrain, onShoreline } = board.hex(unit.hex);
    const onTheBeach = units.some(
      (other) => other !== unit && isVehicle(other.type.kind) && other.hex && board.hex(other.hex).terrain === 'beach',
    );
    const isLast = unit.carpetsLaid === CARPETS_CARRIED - 1;
    const isJob = lanes.has(unit.hex) || goals.get(unit)?.hex === unit.hex;
    const isKept =
      isLast &&
      terrain !== 'bluff' &&
      (onShoreline ||
        [...lanes].some((hex) => board.hex(hex).terrain === 'bluff' && board.distance(hex, unit.hex) <= 2));
    const wanted = isJob || onTheBeach || hasBoatsToCome(position);
    return wanted && !isKept && `carpet the ${terrain} in ${unit.hex} for the vehicles behind`;
  });
}

export function clearMinesUnderfoot(plan: Plan): Advice | null {
  return firstWithReason(
    plan,
    'clear',
    isEngineer,
    ({ hex }, { marker }) => marker === 'mines' && `try to lift the mines in ${hex} before they go off`,
  );
}

export function clearByHand(plan: Plan): Advice | null {
  return firstWithReason(plan, 'clear', isEngineer, ({ hex }) => `try to blow the block in ${hex}`);
}

export function blow(plan: Plan): Advice | null {
  return firstWithReason(plan, 'blow', isEngineer, (_, { hexside }) => `blow the charge on ${hexside}, to open a gap`);
}

export function cut(plan: Plan): Advice | null {
  return firstWithReason(plan, 'cut', isEngineer, (_, { hex }) => `cut the charge towards ${hex} before it is blown`);
}

export function lay(plan: Plan): Advice | null {
  return firstWithReason(plan, 'lay', isEngineer, (unit, { hex }) => {
    const job = plan.goals.get(unit);
    const isJob = job?.hex === unit.hex && job.beyond === hex;
    return isJob && `lay a charge to open the way to ${placeName(plan.position, hex)}`;
  });
}
