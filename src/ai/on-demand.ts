import type { Position } from '../rules/state.ts';
import type { Advice } from './advice.ts';
import { Chance } from './chance.ts';
import type { Level } from './levels.ts';
import { playerOf, type Skill, type SkillName, skillsFor, soundAdvice } from './player.ts';

const FETCH: Record<SkillName, () => Promise<Skill>> = {
  freeSetup: async () => (await import('./free-setup/advice.ts')).freeSetupAdvice,
  recon: async () => (await import('./recon/advice.ts')).reconAdvice,
  bag: async () => (await import('./bag/advice.ts')).bagAdvice,
  contacts: async () => (await import('./contacts/advice.ts')).contactsAdvice,
  quick: async () => (await import('./quick/advice.ts')).quickAdvice,
  veteran: async () => (await import('./veteran/skill.ts')).veteranSkill,
};

/** The same advice as `computerAdvice`, fetching only the code that this game and level need. */
export async function adviceOnDemand(
  level: Level,
  position: Position,
  seed: number,
  decision: number,
): Promise<Advice> {
  const skills = await Promise.all(skillsFor(level, position.scenario).map((name) => FETCH[name]()));
  return soundAdvice(playerOf(level, skills), position, new Chance(seed, decision));
}
