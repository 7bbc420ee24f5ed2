import type { HexId } from '../../hex/id.ts';
import { diceToCross, HITS_TO_STICK } from '../../modules/bocage/crossing.ts';
import { attackOnStruck, struckBoat } from '../../rules/boats.ts';
import { resultOf } from '../../rules/combat.ts';
import { type Die, hitsIn } from '../../rules/dice.ts';
import type { EventOf, GameEvent } from '../../rules/events.ts';
import { driftedHex, sinks } from '../../rules/landing.ts';
import { findUnit, isPlaced, markerIn, stackIn } from '../../rules/lookup.ts';
import { clears } from '../../rules/obstacles.ts';
import { type Fall, fallOf, type Shelling, strayedHex } from '../../rules/shelling.ts';
import type { Position } from '../../rules/state.ts';
import type { UnitId } from '../../scenario/scenario.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { quickRollOf } from './blasts.ts';
import { type Face, type Roll, type RollKind, roll, tryRoll } from './roll.ts';
import { tableRoll } from './tables.ts';
import {
  arrivalWorth,
  attackWorth,
  expected,
  harmOf,
  isOnFriends,
  resultWorth,
  SETBACK,
  shellWorth,
  sinkingWorth,
} from './worth.ts';

function combatRoll(position: Position, { attack, result }: EventOf<'attack-resolved'>): Roll {
  return roll(
    attack.side,
    isOnFriends(position, attack) ? 'friendly' : attack.manner,
    result,
    (die) => resultOf(position.scenario.resultsTable, attack, die),
    (it) => ({ worth: resultWorth(position, attack, it), counts: harmOf(position, attack, it) }),
  );
}

function boatRoll(position: Position, { declared, unit }: EventOf<'boat-struck'>): Roll | null {
  const [shot] = position.state.pending;
  const struck = findUnit(position, unit);
  if (shot?.kind !== 'boat' || !struck || !isPlaced(struck) || !findUnit(position, declared)?.hex) return null;
  return roll(
    shot.attack.side,
    'boat',
    struck,
    (die) => struckBoat(position, declared, die),
    (boat) => ({
      worth: attackWorth(position, attackOnStruck(position, shot.attack, boat)),
      counts: { found: Number(boat.id === declared) },
    }),
  );
}

function landingRoll(position: Position, event: EventOf<'swam' | 'drifted'>): Roll | null {
  const [landing] = position.state.pending;
  const boat = findUnit(position, event.unit);
  if (landing?.kind !== 'landing' || !boat) return null;
  const hexOn = (die: Die): HexId => driftedHex(position.scenario.board.shoreline, landing.hex, die);
  if (event.type === 'drifted') {
    return roll(boat.side, 'drift', event.hex, hexOn, (hex) => ({
      worth: arrivalWorth(position, boat, hex),
      counts: { aimed: Number(hex === landing.hex), block: markerIn(position, hex, 'block') ? 1 : 0 },
    }));
  }
  return roll(boat.side, 'swim', event.sank, sinks, (sank) => ({
    worth: sank ? sinkingWorth(position, boat) : expected((die) => arrivalWorth(position, boat, hexOn(die))),
    counts: { swam: Number(!sank) },
  }));
}

function shellRoll(position: Position, shelling: Shelling, event: EventOf<'scatter-rolled' | 'shells-strayed'>): Roll {
  const { side, hex: aim } = shelling;
  const hexOn = (die: Die): HexId | null => strayedHex(position.scenario.board, aim, die);
  if (event.type === 'shells-strayed') {
    return roll(side, 'direction', event.hex, hexOn, (hex) => ({
      worth: shellWorth(position, shelling, hex),
      counts: { 'on-enemy': Number(hex !== null && stackIn(position, hex).some((unit) => unit.side !== side)) },
    }));
  }
  const worths: Record<Fall, number> = {
    'on-target': shellWorth(position, shelling, aim),
    'off-target': expected((die) => shellWorth(position, shelling, hexOn(die))),
    lost: 0,
  };
  return roll(
    side,
    'scatter',
    event.fall,
    (die) => fallOf(event.naval, die),
    (fall) => ({ worth: worths[fall], counts: { 'on-target': Number(fall === 'on-target') } }),
  );
}

/** 14.5 and 15.5: the last of `dice`, out of `count` that together bring `stake` if they make enough hits. */
function handfulRoll(
  side: Side,
  kind: RollKind,
  dice: readonly Die[],
  { count, hitsNeeded, stake }: Record<'count' | 'hitsNeeded' | 'stake', number>,
): Roll {
  const worthAfter = (rolled: readonly Die[]): number =>
    rolled.length < count ? expected((die) => worthAfter([...rolled, die])) : hitsIn(rolled) >= hitsNeeded ? stake : 0;
  const faceOf = (rolled: readonly Die[]): Face => ({
    worth: worthAfter(rolled),
    counts: { hits: hitsIn(rolled.slice(-1)) },
  });
  return roll(side, kind, dice, (die) => [...dice.slice(0, -1), die], faceOf);
}

/** What each face would have brought, given the position before the die. Null if the viewer cannot tell. */
export function rollOf(position: Position, event: GameEvent): Roll | null {
  const sideOf = (unit: UnitId): Side | undefined => findUnit(position, unit)?.side;
  switch (event.type) {
    case 'attack-resolved':
      return combatRoll(position, event);
    case 'boat-struck':
      return boatRoll(position, event);
    case 'swam':
    case 'drifted':
      return landingRoll(position, event);
    case 'scatter-rolled':
    case 'shells-strayed': {
      const [shelling] = position.state.pending;
      return shelling?.kind === 'shelling' ? shellRoll(position, shelling, event) : quickRollOf(position, event);
    }
    case 'clearing-tried': {
      const engineer = findUnit(position, event.unit);
      const faceOf = (cleared: boolean): Face => ({
        worth: cleared ? SETBACK : 0,
        counts: { cleared: Number(cleared) },
      });
      return engineer ? roll(engineer.side, 'clearing', event.cleared, clears, faceOf) : null;
    }
    case 'hedge-tested': {
      const unit = findUnit(position, event.unit);
      if (!unit) return null;
      const test = { count: diceToCross(unit), hitsNeeded: HITS_TO_STICK, stake: -SETBACK };
      return handfulRoll(unit.side, 'hedge', event.dice, test);
    }
    case 'watch-kept':
      return handfulRoll('german', 'watch', event.dice, {
        count: event.count,
        hitsNeeded: event.count,
        stake: SETBACK,
      });
    case 'spotting-tried':
      return tryRoll(sideOf(event.unit), 'spotting', event.needs, event.spotted);
    case 'registration-tried':
      return tryRoll(sideOf(event.unit), 'registration', event.needs, event.registered);
    case 'rally-tried':
      return tryRoll(sideOf(event.unit), 'rally', event.needs, event.rallied);
    case 'call-rolled':
      return tryRoll('allied', 'call', event.needs, event.answered);
    case 'breach-tried':
      return tryRoll(sideOf(event.unit), 'breach', event.needs, event.breached);
    case 'marking-tried':
      return tryRoll(sideOf(event.unit), 'marking', event.needs, event.marked);
    case 'shot-at-dump':
      return tryRoll(sideOf(event.unit), 'hit', event.needs, event.hit);
    case 'table-rolled':
      return tableRoll(position, event);
    default:
      return quickRollOf(position, event);
  }
}
