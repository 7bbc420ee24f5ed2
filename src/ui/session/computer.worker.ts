import { expose } from 'comlink';
import type { Advice } from '../../ai/advice.ts';
import type { Level } from '../../ai/levels.ts';
import { adviceOnDemand } from '../../ai/on-demand.ts';
import { amended } from '../../rules/amendments.ts';
import type { State } from '../../rules/state.ts';
import { parseScenario, type Scenario } from '../../scenario/scenario.ts';

/** One side's computer player. It is told only what that side knows. */
class Mind {
  readonly #scenario: Scenario;

  constructor(document: unknown) {
    this.#scenario = parseScenario(document);
  }

  decide(level: Level, state: State, seed: number, decision: number): Promise<Advice> {
    return adviceOnDemand(level, { scenario: amended(this.#scenario, state.amendments), state }, seed, decision);
  }
}

export type MindClass = typeof Mind;

expose(Mind);
