import type { HexId } from '../../hex/id.ts';
import { hexesCaught, ON_TARGET } from '../../modules/quick/barrage.ts';
import { dumpIn } from '../../modules/quick/battle.ts';
import { fateOf, needsToShelter } from '../../modules/quick/blasts.ts';
import type { Die } from '../../rules/dice.ts';
import type { GameEvent } from '../../rules/events.ts';
import { findUnit, isPlaced, stackIn } from '../../rules/lookup.ts';
import type { ProcedureOf } from '../../rules/procedures.ts';
import { strayedHex } from '../../rules/shelling.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { withPassenger } from '../../rules/units.ts';
import { type Side, sideOf } from '../../scenario/vocabulary.ts';
import { type Roll, roll } from './roll.ts';
import { expected, SETBACK, total } from './worth.ts';

type Blast = Omit<ProcedureOf<'blast'>, 'kind'>;

/** 18.12: what so many hits cost the unit's own side. */
function costOf(position: Position, unit: Placed, hits: number): number {
  return { unhurt: 0, dispersed: SETBACK, eliminated: 1 }[fateOf(unit, hits)] * withPassenger(position, unit).length;
}

/** To the side that called it. Fuel that it would set off is not reckoned with. */
function blastWorth(position: Position, side: Side, { hex, hits, mayShelter }: Blast): number {
  const against = (victim: Side, cost: number): number => (victim === side ? -cost : cost);
  const owner = dumpIn(position, hex);
  if (owner) return against(owner, SETBACK);
  return total(
    stackIn(position, hex).map((unit) => {
      const needs = needsToShelter(position, { unit: unit.id, hits, mayShelter });
      return against(
        unit.side,
        expected((die) => costOf(position, unit, hits - Number(needs !== null && die >= needs))),
      );
    }),
  );
}

function fringeWorth(position: Position, side: Side, hexes: readonly HexId[]): number {
  return total(hexes.map((hex) => blastWorth(position, side, { hex, hits: 1, mayShelter: true })));
}

function burstWorth(position: Position, side: Side, hex: HexId | null): number {
  if (hex === null) return 0;
  const fringe = expected((die) => fringeWorth(position, side, hexesCaught(position.scenario.board, hex, die)));
  return blastWorth(position, side, { hex, hits: 2, mayShelter: false }) + fringe;
}

/** 18.10 and 18.12: the barrage's dice belong to the side whose turn it is, and a die for shelter to the unit's. */
export function quickRollOf(position: Position, event: GameEvent): Roll | null {
  const { scenario, state } = position;
  const [[top], side] = [state.pending, sideOf(state.phase)];
  const enemiesIn = (hex: HexId | null): number =>
    hex ? stackIn(position, hex).filter((it) => it.side !== side).length : 0;
  const strayFrom =
    (hex: HexId) =>
    (die: Die): HexId | null =>
      strayedHex(scenario.board, hex, die);
  if (!state.quick) return null;
  switch (event.type) {
    case 'barrage-aimed': {
      const wide = expected((die) => burstWorth(position, side, strayFrom(event.hex)(die)));
      return roll(
        side,
        'scatter',
        event.onTarget,
        (die) => die >= ON_TARGET,
        (isOn) => ({
          worth: isOn ? burstWorth(position, side, event.hex) : wide,
          counts: { 'on-target': Number(isOn) },
        }),
      );
    }
    case 'shells-strayed':
      return roll(side, 'direction', event.hex, strayFrom(event.from), (hex) => ({
        worth: burstWorth(position, side, hex),
        counts: { 'on-enemy': Number(enemiesIn(hex) > 0) },
      }));
    case 'barrage-burst':
      return roll(
        side,
        'burst',
        event.hexes,
        (die) => hexesCaught(scenario.board, event.hex, die),
        (hexes) => ({
          worth: fringeWorth(position, side, hexes),
          counts: { caught: total(hexes.map(enemiesIn)) },
        }),
      );
    case 'shelter-tried': {
      const unit = findUnit(position, event.unit);
      if (top?.kind !== 'wound' || !unit || !isPlaced(unit)) return null;
      return roll(
        unit.side,
        'shelter',
        event.sheltered,
        (die) => die >= event.needs,
        (isSheltered) => ({
          worth: -costOf(position, unit, top.hits - Number(isSheltered)),
          counts: { succeeded: Number(isSheltered) },
        }),
      );
    }
    default:
      return null;
  }
}
