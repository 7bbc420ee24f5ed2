import type { Order } from '../rules/orders.ts';
import type { Position } from '../rules/state.ts';
import type { Advice } from './advice.ts';
import { bagAdvice } from './bag/advice.ts';
import { Chance } from './chance.ts';
import { contactsAdvice } from './contacts/advice.ts';
import { freeSetupAdvice } from './free-setup/advice.ts';
import type { Level } from './levels.ts';
import { playerOf, type Skill, type SkillName, skillsFor, soundAdvice } from './player.ts';
import { quickAdvice } from './quick/advice.ts';
import { reconAdvice } from './recon/advice.ts';
import { veteranSkill } from './veteran/skill.ts';

export { soundAdvice };

const SKILLS: Record<SkillName, Skill> = {
  freeSetup: freeSetupAdvice,
  recon: reconAdvice,
  bag: bagAdvice,
  contacts: contactsAdvice,
  quick: quickAdvice,
  veteran: veteranSkill,
};

/**
 * The computer's answer to a side's decision, from the position as that side knows it. It keeps nothing between
 * decisions, so it never acts on a stale plan, and the same arguments always give the same advice.
 */
export function computerAdvice(level: Level, position: Position, seed: number, decision: number): Advice {
  const skills = skillsFor(level, position.scenario).map((name) => SKILLS[name]);
  return soundAdvice(playerOf(level, skills), position, new Chance(seed, decision));
}

export function computerOrder(level: Level, position: Position, seed: number, decision: number): Order {
  return computerAdvice(level, position, seed, decision).order;
}
