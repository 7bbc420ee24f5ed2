import { diceToCross, HITS_TO_STICK } from '../../modules/bocage/crossing.ts';
import { needsToRegister, needsToSpot } from '../../modules/recon/scouting.ts';
import { type Die, hitsIn } from '../../rules/dice.ts';
import { unitOf } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import type { Question } from '../faces.ts';

interface Throw {
  readonly dice: readonly Die[];
  readonly count: number;
  readonly hits: number;
  readonly need: string;
}

export const WATCH_NEED = 'Seen if all are 5s or 6s';

/** One die of several, of which so many must show a 5 or a 6. */
function oneOfSeveral(
  { dice, count, hits, need }: Throw,
  met: string,
  missed: string,
): Pick<Question, 'meaningOf' | 'among'> {
  const meaningOf = (die: Die): string => {
    const [scored, toCome] = [hitsIn([...dice, die]), count - dice.length - 1];
    if (scored >= hits) return met;
    return scored + toCome < hits ? missed : `${scored} of ${hits} hits so far`;
  };
  return { meaningOf, among: { dice, count, need } };
}

const onAtLeast =
  (needs: Die, success: string, failure: string): Question['meaningOf'] =>
  (die) =>
    die >= needs ? success : failure;

/** As `questionIn`, for the dice of the optional rules. */
export function moduleQuestionIn(position: Position): Question | null {
  const [top] = position.state.pending;
  if (!top || !('unit' in top)) return null;
  const unit = unitOf(position, top.unit);
  switch (top.kind) {
    case 'crossing': {
      const test = {
        dice: top.dice,
        count: diceToCross(unit),
        hits: HITS_TO_STICK,
        need: 'Stuck on two 5s or 6s',
      };
      return {
        title: `Will ${unit.name} get over the hedge?`,
        rule: '14.5',
        ...oneOfSeveral(test, 'Stuck', 'It gets over'),
      };
    }
    case 'watch': {
      const test = { ...top, hits: top.count, need: WATCH_NEED };
      return {
        title: `Do the sentries see ${unit.name}?`,
        rule: '15.5',
        ...oneOfSeveral(test, 'Seen, if any are near', 'Unseen'),
      };
    }
    case 'spotting':
      return {
        title: `What does ${unit.name} make out in ${top.hex}?`,
        rule: '15.3',
        meaningOf: onAtLeast(needsToSpot(position, top), 'A clear look', 'Nothing yet'),
      };
    case 'registration':
      return {
        title: `Will ${unit.name} register ${top.hex}?`,
        rule: '15.8',
        meaningOf: onAtLeast(needsToRegister(position, top), 'Registered', 'Not yet'),
      };
    case 'rally':
      return {
        title: `Will ${unit.name} rally?`,
        rule: top.rule,
        meaningOf: onAtLeast(top.needs, 'It rallies', 'Still dispersed'),
      };
    default:
      return null;
  }
}
