import { hexesApart } from '../../hex/grid.ts';
import type { HexId } from '../../hex/id.ts';
import { isCliff } from '../../rules/ground.ts';
import { markerIn, markersIn } from '../../rules/lookup.ts';
import type { Placed } from '../../rules/state.ts';
import { groundModifier } from '../../rules/target.ts';
import type { Hex } from '../../scenario/board.ts';
import { sum } from '../advice.ts';
import { hedgeModifier, isFencedOff } from '../bocage/hedges.ts';
import { isAssaulter, isOverrunner } from '../forces.ts';
import { type Face, shotAt } from './gunnery.ts';
import { isSilenced, type Reading } from './reading.ts';
import { remembered } from './remembered.ts';
import { waysFor } from './routes.ts';

/** What the enemy could bring against a hex. */
export interface Site {
  readonly fire: Record<Face, number>;
  /** The same, less for guns that have other targets. */
  readonly likelyFire: Record<Face, number>;
  readonly overrun: number;
  readonly assault: number;
  readonly modifier: number;
  /** 14.3: what a hedge adds to the die, if most of the fire would come through one. */
  readonly hedge: number;
  readonly fort: number | undefined;
}

const NO_DREAD = (): number => 0;
/** 11.1: an overrun needs points for two more hexes. */
const OVERRUN_COST = 2;

export function sitesFor(reading: Reading): (hex: Hex) => Site {
  const { position, board, judgement, friends } = reading;
  const active = reading.enemies.filter(({ unit }) => !isSilenced(unit));
  const guns = active.map((gun) => {
    const targets = friends.filter(({ at, unit }) => {
      const shot = shotAt(board, gun.card, gun.at, at);
      return shot && shot[unit.type.kind === 'armour' || at.terrain === 'sea' ? 'armoured' : 'soft'] > 0;
    });
    return { card: gun.card, at: gun.at, attention: 1 / (1 + judgement.distraction * Math.max(targets.length - 1, 0)) };
  });
  const assaulters = active.filter(({ unit }) => isAssaulter(unit));
  const tanks = active.filter(({ unit }) => isOverrunner(unit));
  const runsOf = remembered((tank: Placed): Set<Hex> => {
    const ways = waysFor(reading, tank, NO_DREAD, true).filter(({ cost }) => cost <= tank.type.move - OVERRUN_COST);
    return new Set([board.hex(tank.hex), ...ways.map(({ to }) => to)]);
  });

  return remembered((hex: Hex): Site => {
    const fire = { soft: 0, armoured: 0, openTown: 0, mixed: 0 };
    const likelyFire = { ...fire };
    let hedged = 0;
    for (const { card, at, attention } of guns) {
      const shot = shotAt(board, card, at, hex);
      if (!shot) continue;
      hedged += shot.soft * hedgeModifier(board, at, hex);
      fire.soft += shot.soft;
      fire.armoured += shot.armoured;
      fire.openTown += shot.openTown;
      likelyFire.soft += shot.soft * attention;
      likelyFire.armoured += shot.armoured * attention;
      likelyFire.openTown += shot.openTown * attention;
    }
    const assault = sum(assaulters, ({ unit, at }) => {
      const distance = hexesApart(at, hex);
      const isOpenFrom = (near: HexId): boolean => !isFencedOff(position, unit, near, hex.id, 'assault');
      if (distance === 1 && isOpenFrom(at.id)) return isCliff(at, hex) ? 0 : unit.type.attack;
      const canClose = (near: HexId): boolean => board.distance(at.id, near) <= unit.type.move && isOpenFrom(near);
      return distance <= unit.type.move + 1 && hex.neighbours.some(canClose) ? unit.type.attack * judgement.charge : 0;
    });
    const isOpen = hex.terrain === 'clear' && markersIn(position, hex.id).length === 0;
    const overrun = sum(isOpen ? tanks : [], ({ unit, at }) => {
      const near =
        hexesApart(at, hex) < unit.type.move &&
        hex.neighbours.some(
          (id) => runsOf(unit).has(board.hex(id)) && !isFencedOff(position, unit, id, hex.id, 'overrun'),
        );
      return near ? unit.type.attack * judgement.charge : 0;
    });
    const modifier = groundModifier(position, hex)?.value ?? 0;
    const hedge = hedged > 0 ? Math.round(hedged / fire.soft) : 0;
    return { fire, likelyFire, overrun, assault, modifier, hedge, fort: markerIn(position, hex.id, 'fort')?.defence };
  });
}
