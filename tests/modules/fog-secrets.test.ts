import { describe, expect, it } from 'vitest';
import { Chance } from '../../src/ai/chance.ts';
import { computerAdvice } from '../../src/ai/computer.ts';
import { LEVELS } from '../../src/ai/levels.ts';
import { randomOrder } from '../../src/ai/random.ts';
import { choicesOf } from '../../src/game/choices.ts';
import { eventsSeenBy, known } from '../../src/game/knowledge.ts';
import { decision, type Game, newGame, type Order, parseScenario, play, reach, view } from '../../src/index.ts';
import type { Position } from '../../src/rules/state.ts';
import { withFreeSetup } from '../../src/scenario/free-setup.ts';
import { SIDES, type Side } from '../../src/scenario/vocabulary.ts';
import { withFog } from '../../src/scenario/with-modules.ts';
import { narrate } from '../../src/words/narrate.ts';
import { Battle } from '../support/battle.ts';
import { eventsFor, foggy, WALL } from '../support/fog.ts';
import { melee } from '../support/melee.ts';
import { shipped } from '../support/shipped.ts';

const VIEWERS = [...SIDES, 'audience'] as const;

function anyOrder(game: Game, chance: Chance): Order {
  const seat = decision(game)?.seat as Side | 'dice';
  if (seat === 'dice') return { type: 'roll', value: chance.between(1, 6) } as Order;
  return randomOrder(known(game.position, seat), chance);
}

function* randomGame(start: Game, seed: number): Generator<Game> {
  const chance = new Chance(seed, 0);
  for (let game = start; decision(game); game = play(game, anyOrder(game, chance))) yield game;
}

describe.each([
  { side: 'allied', own: 'tank D2, sapper C2, lorry F2, mortar E1', enemies: ['pak', 'panzer', 'werfer'] },
  { side: 'german', own: 'panzer D2, pioneer C2, opel F2, werfer E1', enemies: ['gun', 'tank', 'mortar'] },
] as const)('two games that differ only in what is hidden from the $side side', ({ side, own, enemies }) => {
  function dealt(chance: Chance): Game {
    const within = (first: number, last: number): string[] =>
      chance.shuffled([...'ABCDEFG']).map((row) => `${row}${chance.between(first, last)}`);
    const hexes = within(6, 12);
    const mines = side === 'allied' ? within(4, 9).slice(0, chance.between(0, 3)) : [];
    const units = [own, ...enemies.map((id, index) => `${id} ${hexes[index]}`)].join();
    const markers = mines.map((hex) => `mines ${hex}`).join();
    return foggy(`${side}.fire`, units, { ground: WALL, markers, turns: 3, objectives: [{ hex: 'D9', points: 1 }] })
      .game;
  }

  function afterUnseenDice(game: Game): Game {
    const isUnseen = decision(game)?.seat === 'dice' && known(game.position, side).state.pending.length === 0;
    return isUnseen ? afterUnseenDice(play(game, { type: 'roll', value: 4 })) : game;
  }

  const shownTo = (viewer: Side | 'audience', game: Game): string => {
    const { scenario, state } = known(game.position, viewer);
    return JSON.stringify([scenario.document, scenario.counters, state, view(game, viewer), eventsFor(game, viewer)]);
  };

  function optionsIn(game: Game, seed: number): string {
    const position = known(game.position, side);
    const { units } = position.state;
    const ours = units.filter((unit) => unit.side === side);
    const probes = ours.flatMap(({ id }) => [
      ...enemies.map((enemy) => `fire ${id} at ${enemy}`),
      ...[...'BDF'].flatMap((row) => [`assault ${id} at ${row}6`, `plot ${id} ${row}6`, `move ${id} ${row}5 ${row}6`]),
    ]);
    const level = LEVELS[seed % LEVELS.length] ?? 'regular';
    const refusals = probes.map((text) => new Battle(game).ruleAgainst(text));
    return JSON.stringify([ours.map(({ id }) => reach(game, id)), refusals, computerAdvice(level, position, seed, 0)]);
  }

  it('look the same to it and to the audience, until something is sighted', () => {
    let compared = 0;
    for (let seed = 1; seed <= 16; seed++) {
      const chance = new Chance(seed, 1);
      let games = [afterUnseenDice(dealt(chance)), afterUnseenDice(dealt(chance))] as const;
      const isQuiet = (game: Game, viewer: Side | 'referee'): boolean =>
        !eventsFor(game, viewer).some(({ type }) => ['sighted', 'mines-found', 'opportunity-fired'].includes(type));
      const isAsked = (game: Game): boolean => ['orders', 'roll'].includes(decision(game)?.kind ?? '');
      while (games.every((game) => isQuiet(game, side) && isAsked(game))) {
        const [one, other] = games;
        expect(shownTo(side, one)).toBe(shownTo(side, other));
        if (games.every((game) => isQuiet(game, 'referee')))
          expect(shownTo('audience', one)).toBe(shownTo('audience', other));
        const seat = decision(one)?.seat;
        if (seat === side) expect(optionsIn(one, seed)).toBe(optionsIn(other, seed));
        const order: Order = seat === side || seat === 'dice' ? anyOrder(one, chance) : { type: 'end' };
        games = [afterUnseenDice(play(one, order)), afterUnseenDice(play(other, order))];
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(60);
  });
});

describe.each([
  ['a melee', withFog(melee())],
  ['a melee with a free set-up', withFreeSetup(withFog(melee()))],
  ['King sector', withFog(shipped('king-sector'))],
])('in random play of %s', (_, scenario) => {
  const games = [1, 2].flatMap((seed) => [...randomGame(newGame(scenario), seed)]);

  it('no viewer is told of a unit that it does not see, or of mines not yet found', () => {
    let hiddenUnits = 0;
    const found = new Set<string>();
    for (const [index, game] of games.entries()) {
      const { earlier, step } = game.history;
      if (!earlier) found.clear();
      for (const event of step.events) if (event.type === 'mines-found') found.add(event.hex);
      for (const viewer of VIEWERS) {
        const { state } = known(game.position, viewer);
        const before = known((earlier ? (games[index - 1] as Game) : game).position, viewer).state;
        const events = eventsSeenBy(step.events, viewer);
        const glimpsed = step.events.flatMap((it) =>
          it.type === 'sighted' ? it.units.map((id) => [it.side, id]) : [],
        );
        const told = JSON.stringify([events, state.pending, state.thisPhase.footprints]);
        for (const [place, { id, status, hex, plot }] of state.units.entries()) {
          if (status !== 'unseen') continue;
          hiddenUnits++;
          expect(hex ?? plot).toBeNull();
          const wasGlimpsed = glimpsed.some(([by, unit]) => unit === id && (viewer === 'audience' || by === viewer));
          if (before.units[place]?.status === 'unseen' && !wasGlimpsed) expect(told).not.toContain(`"${id}"`);
        }
        if (viewer === 'german') continue;
        const placed = events.flatMap((it) => ('marker' in it && typeof it.marker === 'object' ? it.marker : []));
        const charted = events.flatMap((it) => (it.type === 'charted' ? it.markers : []));
        const mines = [...state.markers, ...placed, ...charted].filter(({ kind }) => kind === 'mines');
        expect(mines.filter(({ hex }) => !found.has(hex))).toEqual([]);
      }
    }
    expect(hiddenUnits).toBeGreaterThan(1000);
  });

  it.each(VIEWERS)('the scenario that is known to the %s viewer holds no secret, and parses', (viewer) => {
    const ours = known(newGame(scenario).position, viewer).scenario;
    expect(parseScenario(JSON.parse(JSON.stringify(ours.document))).counters).toEqual(ours.counters);
    const secrets = [
      ...ours.counters.filter((it) => it.side === 'german' && it.hex),
      ...ours.markers.filter((it) => it.kind === 'mines'),
    ];
    expect(secrets.length > 0).toBe(viewer === 'german');
  });

  it.each(SIDES)('what the %s side knows is the same known twice, or sent as JSON', (side) => {
    const sent = parseScenario(JSON.parse(JSON.stringify(known(newGame(scenario).position, side).scenario.document)));
    const choicesIn = (position: Position): Order[] =>
      position.state.units.flatMap((unit) => [...choicesOf(position, unit)]);
    for (const game of games.filter((_, index) => index % 23 === 0)) {
      const position = known(game.position, side);
      const twice = known(position, side);
      expect([twice.state, twice.scenario.document]).toEqual([position.state, position.scenario.document]);
      const rebuilt = { scenario: sent, state: JSON.parse(JSON.stringify(position.state)) };
      if (decision(game)?.seat === side) expect(choicesIn(rebuilt)).toEqual(choicesIn(position));
      for (const event of eventsSeenBy(game.history.step.events, side))
        expect(narrate(event, sent)).toEqual(narrate(event, position.scenario));
    }
  });
});
