import type { HexId } from '../../hex/id.ts';
import { NEVER } from '../../rules/ground.ts';
import { markerIn, passengerOf, stackIn } from '../../rules/lookup.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { isFoot, type Side } from '../../scenario/vocabulary.ts';
import { best, sum } from '../advice.ts';
import { isDugIn } from '../bocage/hedges.ts';
import type { Going } from '../distance.ts';
import { isDefender, type Outlook } from '../doctrine.ts';
import { enemiesAshore, enemiesIn, hexesOf, isArtillery, isAuxiliary, isFunny } from '../forces.ts';

/** Where a unit is going, and what for. */
export interface Goal {
  readonly hex: HexId;
  readonly task: 'take' | 'guard' | 'silence' | 'hunt' | 'breach' | 'muster';
  /** 14.8: the neighbour towards which an engineer is to lay a charge. */
  readonly beyond?: HexId;
}

interface Prize extends Goal {
  readonly task: keyof typeof SURPLUS;
  readonly points: number;
  /** How many units it needs. */
  readonly quota: number;
}

/** In turns of travel. */
const PULL_OF_A_FORT = 1;
/** What each unit beyond a prize's quota adds to its cost. */
const SURPLUS = { take: 0.5, guard: NEVER, silence: 2 };

/** From where it stands, or from the best of its entry hexes. */
export function turnsTo(going: Going, unit: Unit, goal: HexId): number {
  return unit.hex ? going.turns(unit.hex, goal) : Math.min(...(unit.enter ?? []).map((hex) => going.turns(hex, goal)));
}

function isWithinEnemyReach(position: Position, side: Side, hex: HexId, turns: number): boolean {
  const { board } = position.scenario;
  return enemiesAshore(position, side).some((enemy) => board.distance(enemy.hex, hex) <= turns * enemy.type.move);
}

function prizesFor({ position, side, doctrine }: Outlook): Prize[] {
  const { objectives, markers } = position.state;
  const defending = isDefender(position, side);
  const strongpoints = markers
    .filter(({ kind, hex }) => kind === 'fort' && enemiesIn(position, side, hex).length > 0)
    .map(({ hex }) => hex);
  const prizes = objectives.flatMap(({ hex, points, holder }): Prize[] => {
    if (holder === side) {
      const threatened = isWithinEnemyReach(position, side, hex, defending ? 2 : 1);
      return threatened ? [{ hex, points, task: 'guard', quota: doctrine.sentToGuard }] : [];
    }
    const quota = strongpoints.includes(hex)
      ? doctrine.sentToStorm + 1
      : stackIn(position, hex).length > 0
        ? doctrine.sentToStorm
        : 2;
    return [{ hex, points, task: 'take', quota }];
  });
  const others = defending ? [] : strongpoints.filter((hex) => !prizes.some((prize) => prize.hex === hex));
  return [
    ...prizes,
    ...others.map((hex): Prize => ({ hex, points: 0, task: 'silence', quota: doctrine.sentToSilence })),
  ];
}

/** The defender's foot keep to the ground that they were given, unless they came as reinforcements. */
function isGarrison(position: Position, unit: Unit): boolean {
  return isDefender(position, unit.side) && isFoot(unit.type.kind) && unit.turn === null;
}

function holdsItsGround(position: Position, unit: Unit): boolean {
  const { hex } = unit;
  if (!hex || !isGarrison(position, unit)) return false;
  const onObjective = position.state.objectives.some((objective) => objective.hex === hex);
  return (
    onObjective || isArtillery(unit) || isDugIn(position, unit, hex) || markerIn(position, hex, 'fort') !== undefined
  );
}

function isTaskFor({ position, doctrine }: Outlook, unit: Unit, { hex, task }: Prize, turns: number): boolean {
  const { scenario, state } = position;
  if (turns > scenario.turns - state.turn + 1.5) return false;
  const occupants = stackIn(position, hex);
  const defence = sum(enemiesIn(position, unit.side, hex), ({ type }) => type.defence);
  if (isGarrison(position, unit))
    return (
      turns <= doctrine.garrisonReach && (task === 'guard' ? occupants.length === 0 : defence <= 2 * unit.type.attack)
    );
  if (task === 'silence') return unit.type.kind === 'armour' && !isAuxiliary(unit);
  if (task === 'guard') return !isFunny(unit) && !isArtillery(unit) && (turns <= 1 || isDefender(position, unit.side));
  return defence === 0 || !isAuxiliary(unit) || passengerOf(position, unit) !== undefined;
}

/** The turns that it would take, less what draws this unit there; infinite if it is no task for the unit. */
function costOf(outlook: Outlook, going: Going, unit: Unit, prize: Prize): number {
  const { position, doctrine } = outlook;
  const turns = turnsTo(going, unit, prize.hex);
  if (!isTaskFor(outlook, unit, prize, turns)) return NEVER;
  const enemies = enemiesIn(position, unit.side, prize.hex).length;
  const fortified = enemies > 0 && markerIn(position, prize.hex, 'fort') !== undefined;
  const suited = unit.type.class === 'H' ? 1 : unit.type.class === 'I' ? -2 : 0;
  const caution = isDefender(position, unit.side) ? enemies / 2 : 0;
  return turns + caution - prize.points * doctrine.pullOfAPoint - (fortified ? suited * PULL_OF_A_FORT : 0);
}

function quarryFor(position: Position, going: Going, unit: Unit): Goal | undefined {
  const isEmptyHanded = isAuxiliary(unit) && !passengerOf(position, unit);
  if (isGarrison(position, unit) || isEmptyHanded || position.state.turn === position.scenario.turns) return undefined;
  // 17.1: the tables always have more, so a mission is won on its objectives alone.
  if (position.state.contacts && unit.side === 'allied' && position.state.objectives.length > 0) return undefined;
  const hexes = hexesOf(enemiesAshore(position, unit.side));
  // Nobody German can reach the shoreline, nor a tank the marsh, so a hex next to the quarry will do.
  const { board } = position.scenario;
  const nearness = (hex: HexId): number => -turnsTo(going, unit, hex);
  const beside = (): HexId[] => hexes.flatMap((hex) => board.hex(hex).neighbours);
  const hex = best(hexes, nearness) ?? best(beside(), nearness);
  return hex ? { hex, task: 'hunt' } : undefined;
}

/** Each unit picks an objective, those nearest to one first. With none to go for, it goes for the enemy. */
export function chooseGoals(outlook: Outlook, units: readonly Unit[], goingOf: (unit: Unit) => Going): Map<Unit, Goal> {
  const { position } = outlook;
  const prizes = prizesFor(outlook);
  const choosers = units
    .filter((unit) => !holdsItsGround(position, unit))
    .map((unit) => {
      const going = goingOf(unit);
      const options = prizes.map((prize) => ({ prize, cost: costOf(outlook, going, unit, prize) }));
      return { unit, options, least: Math.min(Number.MAX_VALUE, ...options.map(({ cost }) => cost)) };
    })
    .sort((a, b) => a.least - b.least);

  const goals = new Map<Unit, Goal>();
  const sent = new Map<Prize, number>();
  const surplus = (prize: Prize): number => {
    const over = (sent.get(prize) ?? 0) + 1 - prize.quota;
    return over > 0 ? over * SURPLUS[prize.task] : 0;
  };
  for (const { unit, options } of choosers) {
    const prize = best(options, (option) => -option.cost - surplus(option.prize))?.prize;
    if (prize) sent.set(prize, (sent.get(prize) ?? 0) + 1);
    const goal = prize ?? quarryFor(position, goingOf(unit), unit);
    if (goal) goals.set(unit, goal);
  }
  return goals;
}
