import { decisionIn, whyNot } from '../game/legality.ts';
import type { Position } from '../rules/state.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Side } from '../scenario/vocabulary.ts';
import type { Advice } from './advice.ts';
import type { Chance } from './chance.ts';
import { doctrinesOf } from './doctrine.ts';
import { adviceUnder } from './habits/routine.ts';
import type { Level } from './levels.ts';
import { randomOrder } from './random.ts';
import { withSuspects } from './suspects.ts';

export type Player = (position: Position, chance: Chance) => Advice;

/**
 * What only some games and levels need. It answers null at a decision that is not its own. `usual` is the play that
 * would follow it: the later skills, and then the habits.
 */
export type Skill = (position: Position, chance: Chance, level: Level, usual: Player) => Advice | null;
export type SkillName = 'freeSetup' | 'recon' | 'bag' | 'contacts' | 'quick' | 'veteran';

/** In the order in which they are asked, ahead of the habits. */
export function skillsFor(level: Level, { modules, options, board }: Scenario): SkillName[] {
  if (level === 'random') return [];
  // Under the bag, the veteran's own code has only the boats left to it, and in a quick battle nothing.
  const isVeteran = level === 'veteran' && !modules.quick && (!modules.bag || board.offshore.length > 0);
  const names = [
    options.freeSetup && 'freeSetup',
    modules.recon && 'recon',
    modules.bag && 'bag',
    modules.contacts && 'contacts',
    modules.quick && 'quick',
    isVeteran && 'veteran',
  ] as const;
  return names.filter((name) => typeof name === 'string');
}

const randomAdvice: Player = (position, chance) => ({
  order: randomOrder(position, chance),
  reason: 'Chosen at random.',
});

/** Under fog of war it plans against the enemies that it suspects, unless that gives an order which only they allow. */
function wary(player: Player): Player {
  return (position, chance) => {
    const supposed = withSuspects(position, decisionIn(position)?.seat as Side);
    const advice = player(supposed, chance);
    return supposed !== position && whyNot(position, advice.order) ? player(position, chance) : advice;
  };
}

/** `skills` are those that `skillsFor` names. */
export function playerOf(level: Level, skills: readonly Skill[]): Player {
  if (level === 'random') return randomAdvice;
  return wary(
    skills.reduceRight<Player>(
      (usual, skill) => (position, chance) => skill(position, chance, level, usual) ?? usual(position, chance),
      (position, chance) => adviceUnder(doctrinesOf(level, position.scenario), position, chance),
    ),
  );
}

/** A fault in a level's thinking must not stop a game, so it costs one order: the phase's end, or any legal one. */
export function soundAdvice(player: Player, position: Position, chance: Chance): Advice {
  let fault: string;
  try {
    const advice = player(position, chance);
    const refusal = whyNot(position, advice.order);
    if (!refusal) return advice;
    fault = refusal.message;
  } catch (error) {
    fault = String(error);
  }
  const declined = (['pass', 'end'] as const).map((type) => ({ type })).find((order) => !whyNot(position, order));
  return { order: declined ?? randomOrder(position, chance), reason: `The computer's plan failed. ${fault}` };
}
