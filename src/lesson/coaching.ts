import { canAct, choicesOf, firersAt, moverIn, navalTargets, reachIn, targetsOf } from '../game/choices.ts';
import { decisionIn, isDue } from '../game/legality.ts';
import type { HexId } from '../hex/id.ts';
import { isAtLeast } from '../rules/attack.ts';
import { closeAttack } from '../rules/close-combat.ts';
import { aimedFire } from '../rules/direct-fire.ts';
import { isPlaced, markerIn, stackIn } from '../rules/lookup.ts';
import type { Placed, Position } from '../rules/state.ts';
import { has } from '../rules/units.ts';
import { sideOf } from '../scenario/vocabulary.ts';
import { counted, listed } from '../words/terms.ts';
import { moduleHints, sapping } from './module-coaching.ts';
import { skirmishing } from './quick-coaching.ts';

/** A word for a beginner about the decision in hand. */
export interface Hint {
  readonly text: string;
  readonly rule: string;
  readonly hex?: HexId;
}

export type Coach = (position: Position, own: readonly Placed[]) => Generator<Hint>;

const namesOf = (units: readonly Placed[]): string =>
  units.length > 3 ? counted(units.length, 'unit') : listed(units.map(({ name }) => name));

const gunnery: Coach = function* (position, own) {
  const hexes = navalTargets(position).filter((hex) => stackIn(position, hex).some(({ side }) => side === 'german'));
  const isSafe = (hex: HexId): boolean => own.every((unit) => position.scenario.board.distance(unit.hex, hex) > 1);
  const hex = hexes.find((it) => isSafe(it) && !markerIn(position, it, 'fort'));
  if (hex)
    yield { text: `The ships cost you nothing, and do best against men in the open. Try ${hex}.`, rule: '7.5', hex };
  const attacks = own
    .flatMap((unit) => targetsOf(position, unit))
    .map((targets) => {
      const firers = firersAt(position, targets);
      return { firers, ...aimedFire(position, firers, targets), names: namesOf(targets) };
    });
  const good = attacks.find(({ column }) => isAtLeast(column, '2-1'));
  if (good)
    yield {
      text: `${namesOf(good.firers)} can fire at ${good.names} at ${good.column}. That is worth staying put for.`,
      rule: '6.4',
      hex: good.hex,
    };
  else if (attacks.length > 0)
    yield {
      text: 'No shot reaches 2-1. Whoever fires can neither move nor assault this turn, so fire only with those who will stay put.',
      rule: '3.5',
    };
  for (const unit of own.filter((it) => canAct(position, it, ['demolish'])))
    yield { text: `${unit.name} can demolish the block beside it, in place of firing.`, rule: '9.5', hex: unit.hex };
  if (!hex && attacks.length === 0)
    yield { text: 'Nobody has a clear shot. Plot any guns that can, and end the phase to move.', rule: '7.1' };
};

const marching: Coach = function* (position, own) {
  yield* sapping(position, own);
  const { objectives, markers } = position.state;
  const ways = own.map((unit) => ({ unit, reach: reachIn(position, unit).map(({ hex }) => hex) }));
  for (const { hex, name = hex, points } of objectives.filter(({ holder }) => holder !== own[0]?.side)) {
    const taker = ways.find(({ unit, reach }) => reach.includes(hex) && unit.type.kind !== 'truck')?.unit;
    if (taker)
      yield { text: `${taker.name} can reach ${name}, which is worth ${counted(points, 'point')}.`, rule: '12.1', hex };
  }
  for (const { unit, reach } of ways) {
    const mines = has(unit, 'flail') && reach.find((hex) => markerIn(position, hex, 'mines'));
    const fort = has(unit, 'avre') && reach.length > 0 && markers.find(({ kind }) => kind === 'fort');
    if (canAct(position, unit, ['clear']))
      yield { text: `${unit.name} is in the mines. Pick it, and flail them.`, rule: '9.4', hex: unit.hex };
    else if (mines)
      yield {
        text: `Send ${unit.name} into the mines in ${mines} before anyone else, and flail them.`,
        rule: '9.4',
        hex: mines,
      };
    else if (reach.length > 0 && markerIn(position, unit.hex, 'mines'))
      yield { text: `Move ${unit.name} off the mines, or they will attack it.`, rule: '9.1', hex: unit.hex };
    if (fort && position.scenario.board.distance(unit.hex, fort.hex) > 1)
      yield {
        text: `${unit.name} hits only from the next hex. Bring it up to ${fort.name ?? 'the fort'}, to fire with the tanks next turn.`,
        rule: '6.3',
        hex: fort.hex,
      };
  }
  const [prize] = objectives.filter(({ holder }) => holder !== own[0]?.side).sort((a, b) => b.points - a.points);
  const aim = prize
    ? `Press on to ${prize.name ?? 'the objective'} in ${prize.hex}, worth ${counted(prize.points, 'point')}. `
    : '';
  yield {
    text: `${aim}Point before you click: the path shows where the enemy could fire.`,
    rule: '10.2',
    hex: prize?.hex,
  };
};

const storming: Coach = function* (position, own) {
  const [order] = own.flatMap((unit) => [...choicesOf(position, unit, ['assault'])]);
  if (order?.type === 'assault')
    yield {
      text: `You can assault ${order.hex} at ${closeAttack(position, order).column}, with 2 off the die. A miss costs nothing.`,
      rule: '11.3',
      hex: order.hex,
    };
  for (const unit of own.filter((it) => canAct(position, it, ['clear'])))
    yield { text: `${unit.name} can try to clear ${unit.hex}, on a 1 or 2.`, rule: '9.3', hex: unit.hex };
};

/** The most pressing first. `position` is as the deciding side knows it. */
export function hintsFor(position: Position): Hint[] {
  const { phase, units } = position.state;
  const own = units.filter(isPlaced).filter(({ side, status }) => side === sideOf(phase) && status === 'ashore');
  if (position.state.quick) return [...skirmishing(position, own)];
  const special = moduleHints(position, own);
  if (special) return special;
  if (moverIn(position))
    return [{ text: 'Whoever fires now gives up their next turn. Below 2-1, that is seldom worth it.', rule: '10.4' }];
  if (decisionIn(position)?.kind === 'overstack')
    return [{ text: 'Give up the unit that you need least. Keep the Funnies.', rule: '8.8' }];
  if (isDue(position, 'stage'))
    return [
      {
        text: 'Keep the boats away from any hex with a red figure, which warns of a block. The suggested plan does.',
        rule: '8.1',
      },
    ];
  if (isDue(position, 'land'))
    return [
      {
        text: 'Aim one hex west of where you want to be. Land the whole wave takes the safest aim for each boat.',
        rule: '8.6',
      },
    ];
  const coach = isDue(position, 'fire') ? gunnery : isDue(position, 'move') ? marching : storming;
  return [...coach(position, own)];
}
