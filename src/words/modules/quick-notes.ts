/** Section 18: what is said of a hex or a unit. Each is empty in any other game. */
import type { HexId } from '../../hex/id.ts';
import { dumpIn, isBackEdge, rulesOf } from '../../modules/quick/battle.ts';
import { bearsFlag } from '../../modules/quick/flags.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { type Ability, enemyOf, SIDES } from '../../scenario/vocabulary.ts';

export function quickHexNotes(position: Position, hex: HexId): (string | false)[] {
  const { board, sides } = position.scenario;
  const { quick } = position.state;
  if (!quick) return [];
  const [{ game, centre, strength }, owner] = [rulesOf(position), dumpIn(position, hex)];
  return [
    quick.fuel.includes(hex) && 'Fuel dump: no unit may enter. A hit explodes it, and blasts every hex next to it.',
    owner !== undefined &&
      `The ${sides[owner]} supply dump has taken ${quick.tally[enemyOf(owner)]} damage of ${strength}.`,
    quick.kits.includes(hex) && 'Aid kit: it heals one dispersed unit that enters.',
    game === 'crossroads' && centre.includes(hex) && 'The centre: a point a turn for a side that has it alone.',
    ...SIDES.map((side) => quick.flags?.[side].hex === hex && `The ${sides[side]} flag is here.`),
    ...SIDES.map((side) => isBackEdge(board, side, hex) && `The ${sides[side]} back edge.`),
  ];
}

export function quickCondition(position: Position, unit: Unit): (string | false)[] {
  if (!position.state.quick) return [];
  return [
    bearsFlag(position, unit) && 'has the flag',
    unit.duty === 'active' && 'has an order',
    unit.duty === 'done' && 'done for this turn',
  ];
}

/** In place of what these mean under the bag. */
export function quickAbilities({ scenario }: Position): Partial<Record<Ability, { words: string; rule: string }>> {
  const { quick } = scenario.modules;
  if (!quick) return {};
  return {
    commander:
      quick.game === 'annihilation'
        ? { words: 'If he is lost, so is the game.', rule: '18.5' }
        : { words: 'May call his side’s one barrage.', rule: '18.10' },
    medic: { words: 'Heals a dispersed foot unit in or next to his hex.', rule: '18.4' },
    sniper: undefined,
    elite: undefined,
  };
}
