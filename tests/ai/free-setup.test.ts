import { describe, expect, it } from 'vitest';
import type { Advice } from '../../src/ai/advice.ts';
import { Chance } from '../../src/ai/chance.ts';
import { freeSetupAdvice } from '../../src/ai/free-setup/advice.ts';
import { cheapestCut } from '../../src/ai/free-setup/cut.ts';
import { known } from '../../src/game/knowledge.ts';
import { type Game, newGame, parseScenario, play, type Scenario } from '../../src/index.ts';
import { drivesOn } from '../../src/rules/lanes.ts';
import { markerIn, markersIn, stackIn, unitOf } from '../../src/rules/lookup.ts';
import { whyNotShell } from '../../src/rules/naval.ts';
import type { Position } from '../../src/rules/state.ts';
import { allowanceOf, withFreeSetup } from '../../src/scenario/free-setup.ts';
import { isObstacle, sideOf } from '../../src/scenario/vocabulary.ts';
import { coast } from '../support/battle.ts';
import { melee } from '../support/melee.ts';
import { ADAPTABLE, shipped } from '../support/shipped.ts';

function setUp(start: Game, seed: number): { position: Position; advice: Advice[] } {
  const advice: Advice[] = [];
  for (let game = start; ; ) {
    const { position } = game;
    const next = freeSetupAdvice(known(position, sideOf(position.state.phase)), new Chance(seed, advice.length));
    if (!next || position.state.phase === 'allied.staging') return { position, advice };
    advice.push(next);
    game = play(game, next.order);
  }
}

const freely = (scenario: Scenario, seed: number): Position => setUp(newGame(withFreeSetup(scenario)), seed).position;

function isOpenToArmour(position: Position, goal: string): boolean {
  const { board } = position.scenario;
  const reached = new Set(board.shoreline.map((hex) => board.hex(hex)));
  for (const from of reached) {
    for (const to of drivesOn(position)[from.index] ?? [])
      if (!markersIn(position, to.id).some(({ kind }) => isObstacle(kind))) reached.add(to);
  }
  return reached.has(board.hex(goal));
}

it.each(ADAPTABLE)('places everything in %s, with a reason for each order', (name) => {
  const scenario = withFreeSetup(shipped(name));
  const { position, advice } = setUp(newGame(scenario), 1);
  const { works, garrison } = allowanceOf(scenario);
  expect(position.state.markers).toHaveLength(works.length);
  expect(garrison.filter(({ id }) => !unitOf(position, id).hex)).toEqual([]);
  expect(advice.filter(({ reason }) => !/^[^\n]{10,120}\.$/.test(reason))).toEqual([]);
});

it('has nothing to say in a historical set-up', () => {
  expect(freeSetupAdvice(newGame(shipped('king-sector')).position, new Chance(1, 0))).toBeNull();
});

it('copes with no objectives, no boats, and a scenario that starts in mid-battle', () => {
  const options = { freeSetup: true };
  const bare = coast(undefined, 'tank turn 1, pak D4', { options, markers: 'fort D4 12, mines C4, trench C5' });
  expect(setUp(bare.game, 1).position.state.markers).toHaveLength(3);
  const ashore = coast('allied.movement', 'rifle D2, pak D8', { options, markers: 'block C4' });
  expect(setUp(ashore.game, 1).position.state.phase).toBe('allied.movement');
  expect(freely(melee(), 1).state.units.filter(({ side, hex }) => side === 'german' && hex)).not.toEqual([]);
});

describe('King Sector', () => {
  const scenario = shipped('king-sector');
  const setups = [1, 2, 3].map((seed) => freely(scenario, seed));

  it('differs with the seed, and only with the seed', () => {
    expect(new Set(setups.map(({ state }) => JSON.stringify(state.markers))).size).toBe(3);
    expect(freely(parseScenario(scenario.document), 1).state).toEqual(setups[0]?.state);
  });

  it('leaves armour no open way to the inland objectives', () => {
    expect(isOpenToArmour(newGame(withFreeSetup(scenario)).position, 'J9')).toBe(true);
    for (const position of setups) expect(['I7', 'J9'].filter((hex) => isOpenToArmour(position, hex))).toEqual([]);
  });

  it('mans every fort, and hides the howitzer from the ships', () => {
    for (const position of setups) {
      const forts = position.state.markers.filter(({ kind }) => kind === 'fort');
      expect(forts.filter(({ hex }) => stackIn(position, hex).length === 0)).toEqual([]);
      expect(whyNotShell(position, unitOf(position, 'fleury-how').hex ?? '')?.rule).toBe('7.6');
    }
  });

  it('lands the breaching teams first and the carriers last, with somewhere safe to aim', () => {
    for (const position of setups) {
      const { board } = position.scenario;
      expect(['crab1', 'avre1', 'carrier1'].map((id) => unitOf(position, id).turn)).toEqual([1, 1, 3]);
      const aims = (sea: string): string[] =>
        board.hex(sea).neighbours.filter((hex) => board.hex(hex).onShoreline && !markerIn(position, hex, 'block'));
      expect(position.state.units.filter(({ berth }) => berth && aims(berth).length === 0)).toEqual([]);
    }
  });
});

it('cuts a network where it is cheapest, or says that it cannot', () => {
  const network = { steps: [[1, 2], [3], [3], [4], []], starts: [0], goals: [4] };
  expect(cheapestCut({ ...network, prices: [Infinity, 2, 2, 5, Infinity] })).toEqual([1, 2]);
  expect(cheapestCut({ ...network, prices: [Infinity, 2, 2, 3, Infinity] })).toEqual([3]);
  expect(cheapestCut({ ...network, prices: [Infinity, 2, Infinity, Infinity, Infinity] })).toBeNull();
});
