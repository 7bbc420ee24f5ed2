import type { HexId } from '../hex/id.ts';
import { moduleAnswer, modulesIn } from '../modules/rule-hooks.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Thresholds } from '../scenario/schema.ts';
import { enemyOf, SIDES, type Side, VICTORY_LEVELS } from '../scenario/vocabulary.ts';
import type { GameEvent, Result } from './events.ts';
import { lossesOf } from './losses.ts';
import type { Outcome } from './ruling.ts';
import type { Position, Unit } from './state.ts';

/** 12.1, for a unit that enters the hex. */
export function takeObjective(position: Position, { side, type }: Unit, hex: HexId): GameEvent[] {
  const { scenario, state } = position;
  if (modulesIn(scenario).some((hooks) => hooks.takesNoObjectives?.(position))) return [];
  const changesHands = state.objectives.some((objective) => objective.hex === hex && objective.holder !== side);
  return changesHands && type.kind !== 'truck' ? [{ type: 'objective-taken', rule: '12.1', hex, side }] : [];
}

/** 12.2: from the British side. */
export function scoreOf(position: Position): number {
  const own = moduleAnswer(position, (hooks) => hooks.score?.(position));
  if (own !== undefined) return own;
  const held = position.state.objectives.reduce(
    (sum, { holder, points }) => sum + (holder === 'allied' ? points : 0),
    0,
  );
  const losses = position.scenario.victory.perLoss * (lossesOf(position, 'german') - lossesOf(position, 'allied'));
  return Number((held + losses).toFixed(6));
}

export function verdictOn({ allied, german }: Thresholds, score: number): Result {
  const alliedLevel = VICTORY_LEVELS.findLast((level) => score >= allied[level]);
  if (alliedLevel) return { winner: 'allied', level: alliedLevel, score };
  const germanLevel = VICTORY_LEVELS.findLast((level) => score <= german[level]);
  return germanLevel ? { winner: 'german', level: germanLevel, score } : { winner: 'draw', level: 'draw', score };
}

function sidesBeaten(position: Position): Side[] {
  const isLeft = ({ status }: Unit): boolean => status !== 'eliminated' && status !== 'returned';
  return SIDES.filter(
    (side) =>
      moduleAnswer(position, (hooks) => hooks.isBeaten?.(position, side)) ??
      !position.state.units.some((unit) => unit.side === side && isLeft(unit)),
  );
}

/** A side has been wiped out, or has lost by a module's own terms. */
export function isOverOutright(position: Position): boolean {
  return sidesBeaten(position).length > 0;
}

export function endGame(position: Position): Outcome {
  const score = scoreOf(position);
  const [loser, both] = sidesBeaten(position);
  const result: Result =
    loser && !both
      ? { winner: enemyOf(loser), level: 'decisive', score }
      : verdictOn(position.scenario.thresholds, score);
  return { events: [{ type: 'game-ended', rule: '12.2', result }] };
}

/** 12.2: is there a score that wins for neither side? */
export function canDraw({ thresholds, victory }: Pick<Scenario, 'thresholds' | 'victory'>): boolean {
  return thresholds.allied.marginal - thresholds.german.marginal > (victory.perLoss || 1);
}
