/** 18.5 to 18.9: how a quick battle stands, in its game's own terms. */
import { quickOf, rulesOf } from '../../modules/quick/battle.ts';
import { hasLost, leadOf, POINTS_TO_WIN } from '../../modules/quick/games.ts';
import { unitOf } from '../../rules/lookup.ts';
import { lossesOf } from '../../rules/losses.ts';
import type { Position } from '../../rules/state.ts';
import { scoreOf, verdictOn } from '../../rules/victory.ts';
import type { QuickGame } from '../../scenario/quick-schema.ts';
import { enemyOf, SIDES, type Side } from '../../scenario/vocabulary.ts';
import { counted } from '../terms.ts';

interface Ruled {
  readonly text: string;
  readonly rule: string;
}

export const GAME_RULES: Record<QuickGame, string> = {
  annihilation: '18.5',
  flag: '18.6',
  crossroads: '18.7',
  demolition: '18.8',
};

/** 18.9 */
export const AT_TIME: Record<QuickGame, string> = {
  annihilation: 'the side that has lost fewer units wins',
  flag: 'a side that holds the only flag taken wins, or else the side that has lost fewer units',
  crossroads: 'the side with more points wins, or else the side that has lost fewer units',
  demolition: 'the side that has done more damage wins, or else the side that has lost fewer units',
};

function unitsLeft({ state }: Position, side: Side): number {
  return state.units.filter((unit) => unit.side === side && unit.status !== 'eliminated').length;
}

/** A side's own count, as a figure and the words that follow it: "3", "of 5 points". */
export function tallyOf(position: Position, side: Side): [figure: string, words: string] {
  const [{ game, strength, bases }, { tally, flags }] = [rulesOf(position), quickOf(position)];
  switch (game) {
    case 'annihilation':
      return [`${unitsLeft(position, side)}`, 'left'];
    case 'flag':
      return ['Flag', flags?.[side].bearer ? 'taken' : flags?.[side].hex === bases?.[side] ? 'at home' : 'dropped'];
    case 'crossroads':
      return [`${tally[side]}`, `of ${POINTS_TO_WIN} points`];
    case 'demolition':
      return [`${tally[side]}`, `of ${strength} damage done`];
  }
}

/** Who has won, or would if time ran out now. */
export function leaderIn(position: Position): Side | 'draw' {
  return (position.state.result ?? verdictOn(position.scenario.thresholds, scoreOf(position))).winner;
}

function howLost(position: Position, loser: Side): string {
  const { sides } = position.scenario;
  switch (rulesOf(position).game) {
    case 'annihilation':
      return `The ${sides[loser]} side lost its commander.`;
    case 'flag':
      return `${unitOf(position, quickOf(position).flags?.[loser].bearer ?? '').name} carried the ${sides[loser]} flag home.`;
    case 'crossroads':
      return `The ${sides[enemyOf(loser)]} side held the crossroads for ${POINTS_TO_WIN} turns.`;
    case 'demolition':
      return `The ${sides[loser]} supply dump blew up.`;
  }
}

/** "The British side leads by 2 points." */
export function leadText(position: Position): string {
  const [leader, lead] = [leaderIn(position), Math.abs(leadOf(position) ?? 0)];
  if (leader === 'draw') return 'The sides are level.';
  const who = `The ${position.scenario.sides[leader]} side`;
  if (lead === 0) {
    return `${who} has lost fewer units: ${lossesOf(position, leader) || 'none'} against ${lossesOf(position, enemyOf(leader))}.`;
  }
  const { game } = rulesOf(position);
  if (game === 'flag') return `${who} holds the only flag taken.`;
  return game === 'crossroads' ? `${who} leads by ${counted(lead, 'point')}.` : `${who} has done more damage.`;
}

/** For a game that is over. */
export function whyItEnded(position: Position): Ruled {
  const { scenario, state } = position;
  const defeats = SIDES.flatMap((side): Ruled[] => {
    if (hasLost(position, side)) return [{ text: howLost(position, side), rule: GAME_RULES[rulesOf(position).game] }];
    return unitsLeft(position, side) === 0
      ? [{ text: `The ${scenario.sides[side]} side was wiped out.`, rule: '18.5' }]
      : [];
  });
  const [defeat, other] = defeats;
  if (defeat && !other) return defeat;
  const stop = state.turn < scenario.turns ? 'The referee ended the game' : 'Time ran out';
  const cause = other ? 'Both sides fell at once.' : `${stop} on turn ${state.turn}.`;
  return { text: `${cause} ${leadText(position)}`, rule: '18.9' };
}
