import { type Modifier, withModifiers } from '../../rules/attack.ts';
import { no } from '../../rules/refusal.ts';
import type { Position, Unit } from '../../rules/state.ts';
import type { RuleHooks } from '../rule-hooks.ts';
import { DUSK, record } from './record.ts';

export const DARKNESS: Modifier = { reason: 'darkness', value: 1 };

/** Between the patrols' setting out and dawn. */
export function isNight({ scenario }: Position): boolean {
  return scenario.board.sightLimit !== null;
}

export function isPatrol({ type }: Pick<Unit, 'type'>): boolean {
  return type.abilities.includes('patrol');
}

/** 15.1: the patrols, and the engineers that they may bring up. */
export function goesOutByNight(unit: Pick<Unit, 'side' | 'type'>): boolean {
  return unit.side === 'allied' && (isPatrol(unit) || unit.type.kind === 'engineer');
}

export const RECON_RULES: RuleHooks = {
  startingState: () => ({ recon: DUSK }),
  record,
  whyHeldBack: (position, unit) =>
    isNight(position) && !goesOutByNight(unit) ? no('15.1', 'Only patrols and engineers go out by night.') : null,
  takesNoObjectives: isNight,
  whyAlone: (position) => (isNight(position) ? no('15.6', 'In the dark only one unit fires at each sighting.') : null),
  whyNoOpportunity({ state }, { hex }) {
    const { post } = state.recon ?? DUSK;
    return post && hex !== post ? no('15.4', `Only the post in ${post} has this shot.`) : null;
  },
  adjusted: (position, attack) => withModifiers(attack, [isNight(position) && DARKNESS]),
  isRegistered: ({ state }, side, hex) =>
    side === 'allied' && state.turn > 0 && (state.recon?.registrations.some((it) => it.hex === hex) ?? false),
  sighting(position, { id, carrier }) {
    const { sighted, reported } = position.state.recon ?? DUSK;
    if (isNight(position)) return id === sighted ? undefined : false;
    return reported.includes(carrier ?? id) || undefined;
  },
};
