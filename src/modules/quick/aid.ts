import type { GameEvent } from '../../rules/events.ts';
import { placedOf, unitOf } from '../../rules/lookup.ts';
import { no } from '../../rules/refusal.ts';
import type { Ruling } from '../../rules/ruling.ts';
import type { Position } from '../../rules/state.ts';
import { has, whyNotAct } from '../../rules/units.ts';
import { isFoot } from '../../scenario/vocabulary.ts';
import type { Change } from '../hooks.ts';
import { rallied, whyNoNeedToRally } from '../rally/rally.ts';
import { quickOf } from './battle.ts';

/** 18.4: a medic's `rally` order. */
export const heal: Ruling<'rally'> = {
  whyNot(position: Position, { unit, by }) {
    const [patient, medic] = [unitOf(position, unit), unitOf(position, by ?? unit)];
    if (!has(medic, 'medic') || medic === patient) return no('18.4', 'Only a medic heals, and never himself.');
    const refusal = whyNotAct(medic) ?? whyNoNeedToRally(patient, '18.4');
    if (refusal) return refusal;
    if (!isFoot(patient.type.kind)) return no('18.4', `A medic can do nothing for ${patient.name}.`);
    const away = position.scenario.board.distance(placedOf(position, medic.id).hex, placedOf(position, unit).hex);
    return away > 1 ? no('18.4', `${patient.name} is not next to ${medic.name}.`) : null;
  },
  outcome: (position, { unit, by = unit }) => ({
    events: [{ type: 'healed', rule: '18.4', unit, by }, ...rallied(position, unitOf(position, unit), '18.4')],
  }),
};

/** 18.4: a dispersed unit uses the kit in a hex that it enters. */
export function kitsUsed({ position, events }: Change): GameEvent[] {
  const step = events.findLast((event) => event.type === 'moved');
  if (!step || !quickOf(position).kits.includes(step.hex)) return [];
  const unit = unitOf(position, step.unit);
  if (!unit.dispersed) return [];
  return [{ type: 'kit-used', rule: '18.4', unit: unit.id, hex: step.hex }, ...rallied(position, unit, '18.4')];
}
