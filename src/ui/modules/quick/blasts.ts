/** 18.10 to 18.12: the exact chances of a barrage or a shot at a dump, through every explosion that follows. */

import { sum } from '../../../ai/advice.ts';
import type { HexId } from '../../../hex/id.ts';
import { burst, ON_TARGET } from '../../../modules/quick/barrage.ts';
import { dumpIn, hasFuel } from '../../../modules/quick/battle.ts';
import { BLAST_DAMAGE, explodeFuel, fateOf, needsToShelter } from '../../../modules/quick/blasts.ts';
import { damageBy, needsToHit } from '../../../modules/quick/dumps.ts';
import { DIE_FACES, type Die, shareOn } from '../../../rules/dice.ts';
import { isPlaced, placedOf } from '../../../rules/lookup.ts';
import type { ProcedureOf } from '../../../rules/procedures.ts';
import type { Outcome } from '../../../rules/ruling.ts';
import { strayedHex } from '../../../rules/shelling.ts';
import type { Placed, Position } from '../../../rules/state.ts';
import type { Side } from '../../../scenario/vocabulary.ts';
import type { Blasting } from '../../orders/draft.ts';

type Blast = ProcedureOf<'blast'>;

/** One way that the order's own dice may fall. */
interface Fall {
  readonly chance: number;
  readonly blasts: readonly Blast[];
  /** To a supply dump, by the shot itself. */
  readonly damage: number;
}

export interface Casualty {
  readonly unit: Placed;
  readonly eliminated: number;
  /** For a unit that is not dispersed already. */
  readonly dispersed: number;
}

export interface BlastForecast {
  /** What the first die needs, to hit or to be on target. */
  readonly needs: Die;
  readonly hexes: readonly HexId[];
  /** The fuel that may explode. */
  readonly fuel: readonly HexId[];
  readonly casualties: readonly Casualty[];
  readonly dumps: readonly { side: Side; chance: number; most: number }[];
}

const FACE = 1 / DIE_FACES.length;

const blastsOf = ({ next = [] }: Outcome): Blast[] => next.filter((it) => it.kind === 'blast');

/** With the blasts of all the fuel that they set off, each dump once. */
function chained(position: Position, first: readonly Blast[]): Blast[] {
  const blasts = [...first];
  for (const [index, { hex }] of blasts.entries()) {
    const isFirstThere = blasts.findIndex((it) => it.hex === hex) === index;
    if (isFirstThere && hasFuel(position, hex)) blasts.push(...blastsOf(explodeFuel(position, hex)));
  }
  return blasts;
}

function barrageFalls(position: Position, aim: HexId): Fall[] {
  const astray = (1 - shareOn(ON_TARGET)) * FACE;
  const landings = [
    { hex: aim, chance: shareOn(ON_TARGET) },
    ...DIE_FACES.map((die) => ({ hex: strayedHex(position.scenario.board, aim, die), chance: astray })),
  ];
  return landings.flatMap(({ hex, chance }) =>
    DIE_FACES.map((die) => ({
      chance: chance * FACE,
      blasts: hex ? chained(position, blastsOf(burst(position, { kind: 'burst', hex }, die))) : [],
      damage: 0,
    })),
  );
}

function shotFall(position: Position, firer: Placed, hex: HexId): Fall {
  const chance = shareOn(needsToHit(position, firer, hex));
  if (dumpIn(position, hex)) return { chance, blasts: [], damage: damageBy(firer) };
  return { chance, blasts: chained(position, [{ kind: 'blast', hex, hits: 2, mayShelter: true }]), damage: 0 };
}

/** The chances that a unit ends up eliminated, and newly dispersed, after the blasts in its hex. */
function fatesUnder(position: Position, unit: Placed, [blast, ...later]: readonly Blast[]): [number, number] {
  if (!blast) return [0, Number(unit.dispersed && !placedOf(position, unit.id).dispersed)];
  const needs = needsToShelter(position, { ...blast, unit: unit.id });
  const shelter = needs ? shareOn(needs) : 0;
  const ways = [
    { chance: shelter, fate: fateOf(unit, blast.hits - 1) },
    { chance: 1 - shelter, fate: fateOf(unit, blast.hits) },
  ].map(({ chance, fate }) => {
    const after = { ...unit, dispersed: unit.dispersed || fate === 'dispersed' };
    return { chance, fates: fate === 'eliminated' ? ([1, 0] as const) : fatesUnder(position, after, later) };
  });
  return [sum(ways, (it) => it.chance * it.fates[0]), sum(ways, (it) => it.chance * it.fates[1])];
}

function casualtyOf(position: Position, unit: Placed, falls: readonly Fall[]): Casualty {
  const ways = falls.map(({ chance, blasts }) => ({
    chance,
    fates: fatesUnder(
      position,
      unit,
      blasts.filter(({ hex }) => hex === unit.hex),
    ),
  }));
  return {
    unit,
    eliminated: sum(ways, ({ chance, fates }) => chance * fates[0]),
    dispersed: sum(ways, ({ chance, fates }) => chance * fates[1]),
  };
}

/** Passengers are left out, since they share their carriers' fates. */
export function blastForecast(position: Position, { type, unit, hex: aim }: Blasting): BlastForecast {
  const firer = placedOf(position, unit);
  const falls = type === 'bombard' ? barrageFalls(position, aim) : [shotFall(position, firer, aim)];
  const hexes = [...new Set([aim, ...falls.flatMap(({ blasts }) => blasts.map(({ hex }) => hex))])];
  const dumps = hexes.flatMap((hex) => {
    const side = dumpIn(position, hex);
    const damageIn = ({ blasts, damage }: Fall): number =>
      damage + BLAST_DAMAGE * blasts.filter((it) => it.hex === hex).length;
    const chance = sum(falls, (fall) => (damageIn(fall) > 0 ? fall.chance : 0));
    return side ? [{ side, chance, most: Math.max(...falls.map(damageIn)) }] : [];
  });
  return {
    needs: type === 'bombard' ? ON_TARGET : needsToHit(position, firer, aim),
    hexes,
    fuel: hexes.filter((hex) => hasFuel(position, hex)),
    casualties: position.state.units
      .filter(isPlaced)
      .filter(({ hex, carrier }) => !carrier && hexes.includes(hex))
      .map((it) => casualtyOf(position, it, falls))
      .sort((a, b) => b.eliminated - a.eliminated),
    dumps,
  };
}
