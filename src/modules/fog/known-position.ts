import { type Fog, type Intelligence, isSighted, NO_INTELLIGENCE } from '../../rules/intelligence.ts';
import { isPlaced, unitOf } from '../../rules/lookup.ts';
import type { Procedure } from '../../rules/procedures.ts';
import { isConcealedIn, isSeenBy } from '../../rules/spotting.ts';
import { type Position, type Unit, unitFrom } from '../../rules/state.ts';
import type { Footprint } from '../../rules/state-parts.ts';
import type { Counter, UnitId } from '../../scenario/scenario.ts';
import { enemyOf, type Side } from '../../scenario/vocabulary.ts';
import { unmatched } from './chart.ts';
import { attackWithout } from './versions.ts';

type Viewer = Side | 'audience';

function knownFog(fog: Fog, viewer: Viewer): Fog {
  if (viewer !== 'audience')
    return { allied: NO_INTELLIGENCE, german: NO_INTELLIGENCE, [viewer]: fog[viewer], knownTo: viewer };
  const chart = unmatched(fog.allied.chart, unmatched(fog.allied.chart, fog.german.chart));
  const shared = ({ sighted }: Intelligence): Intelligence => ({ ...NO_INTELLIGENCE, sighted, chart });
  return { allied: shared(fog.allied), german: shared(fog.german) };
}

/** `counter` is from the viewer's scenario, and so holds no secret. */
function knownEnemy({ scenario, state }: Position, unit: Unit, counter: Counter): Unit {
  if (isSighted(state, unit)) {
    return { ...unit, done: { ...unit.done, spent: 0, moved: false, savedOnRoad: false, transport: null } };
  }
  const isBoat = unit.side === 'allied' && !counter.enter && !counter.unseen;
  if (isBoat && unit.status === 'waiting') return unit;
  if (counter.enter && state.turn < (counter.turn ?? 0)) return unitFrom(scenario, counter);
  // 13.9: the end of the game tells every loss.
  const status = state.result && unit.status === 'eliminated' ? 'eliminated' : 'unseen';
  const { unseen: _, ...listed } = counter;
  return { ...unitFrom(scenario, { ...listed, hex: null, dispersed: false, carrier: null }), status };
}

/** A side learns that its unit is spotted only if it can see an observer that does so. */
function withKnownSpotting(position: Position, viewer: Viewer): Position {
  const units = position.state.units.map((unit) => {
    const isGuessed = unit.spotted && enemyOf(unit.side) !== viewer && isPlaced(unit);
    return isGuessed && !isSeenBy(position, enemyOf(unit.side), unit.hex) ? { ...unit, spotted: false } : unit;
  });
  return { ...position, state: { ...position.state, units } };
}

/** 10.2: of an enemy's steps, the unbroken run in sight that ends where it stands. */
function knownFootprints(position: Position, viewer: Side): Footprint[] {
  const broken = new Set<UnitId>();
  return position.state.thisPhase.footprints
    .toReversed()
    .flatMap((step) => {
      const unit = unitOf(position, step.unit);
      if (unit.side === viewer) return { ...step, concealed: isConcealedIn(position, unit, step.hex) };
      if (!isPlaced(unit) || step.concealed || !isSeenBy(position, viewer, step.hex)) broken.add(unit.id);
      return broken.has(unit.id) ? [] : step;
    })
    .reverse();
}

/** The procedure under way, unless it is about someone unseen, and the viewer's own move. */
function knownPending(position: Position, viewer: Viewer): Procedure[] {
  const [top, ...rest] = position.state.pending;
  // By night, an enemy that is out unseen is still known as one that has yet to come on.
  const isHidden = (id: UnitId): boolean => {
    const { status, side } = unitOf(position, id);
    return status === 'unseen' || (status === 'waiting' && side !== viewer);
  };
  if (!top || ('attack' in top ? top.attack.targets.some(isHidden) : 'unit' in top && isHidden(top.unit))) return [];
  // That someone has a shot is that side's secret.
  if (top.kind === 'opportunity' && enemyOf(unitOf(position, top.unit).side) !== viewer) return [];
  const moves = rest.filter(({ kind }) => kind === 'move');
  if ('attack' in top) return [{ ...top, attack: attackWithout(top.attack, isHidden) }, ...moves];
  return [top.kind === 'shelling' ? { ...top, units: top.units.filter((id) => !isHidden(id)) } : top, ...moves];
}

/** Section 13, for a position whose scenario is already the viewer's. */
export function knownPosition({ scenario, state }: Position, viewer: Viewer): Position {
  const fog = knownFog(state.fog as Fog, viewer);
  const units = state.units.map((unit, index) =>
    unit.side === viewer ? unit : knownEnemy({ scenario, state }, unit, scenario.counters[index] as Counter),
  );
  const markers = fog[viewer === 'audience' ? 'allied' : viewer].chart;
  const seen = withKnownSpotting({ scenario, state: { ...state, units, markers, fog } }, viewer);
  const footprints = viewer === 'audience' ? [] : knownFootprints(seen, viewer);
  return {
    scenario,
    state: { ...seen.state, pending: knownPending(seen, viewer), thisPhase: { ...state.thisPhase, footprints } },
  };
}
