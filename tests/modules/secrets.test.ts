import { describe, expect, it } from 'vitest';
import { Chance } from '../../src/ai/chance.ts';
import { randomOrder } from '../../src/ai/random.ts';
import { barrages, choicesOf } from '../../src/game/choices.ts';
import { known } from '../../src/game/knowledge.ts';
import { decision, type Game, type Order, play, view } from '../../src/index.ts';
import type { Side } from '../../src/scenario/vocabulary.ts';
import { Battle } from '../support/battle.ts';
import { eventsFor, logFor, WALL } from '../support/fog.ts';
import { bag, banks, battery, night, tested } from '../support/modules.ts';

const FOG = { fog: {} };

/** All that a viewer is given: its position, its view, its events and its log. */
function shownTo(viewer: Side, game: Game): unknown[] {
  const { scenario, state } = known(game.position, viewer);
  const log = logFor(new Battle(game), viewer);
  return [scenario.document, scenario.counters, state, view(game, viewer), eventsFor(game, viewer), log];
}

/** A side's choices, and the words in which each of some orders is refused. */
function optionsOf(side: Side, game: Game, probes: readonly Order[]): unknown[] {
  const position = known(game.position, side);
  const refusalOf = (order: Order): string | null => {
    try {
      play(game, order);
      return null;
    } catch (error) {
      return (error as Error).message;
    }
  };
  return [
    position.state.units.map((unit) => [...choicesOf(position, unit)]),
    barrages(position),
    probes.map(refusalOf),
  ];
}

function expectAlike(side: Side, one: Game, other: Game, probes: readonly Order[] = []): void {
  expect(shownTo(side, one)).toEqual(shownTo(side, other));
  if (decision(one)?.seat === side) expect(optionsOf(side, one, probes)).toEqual(optionsOf(side, other, probes));
}

const at = (type: string, unit: string, hexes: string): Order[] =>
  hexes.split(' ').map((hex) => (type === 'move' ? { type, unit, path: [hex] } : { type, unit, hex }) as Order);

describe('at night', () => {
  const PATROLS = 'patrol1 via D1, patrol2 via F1, sapper via E1';
  const BOCAGE = { hedges: 'D2-D3 E1-E2 E2-E3 F2-F3', modules: { bocage: { crossing: 'tested' } } };

  it('the British cannot tell where silent Germans are, until a patrol finds them', () => {
    const probes = ['move', 'spot', 'register'].flatMap((type) => at(type, 'patrol1', 'D3 D4 E4 E5 F4'));
    const silent = (game: Game): Game => (decision(game)?.seat === 'german' ? play(game, { type: 'pass' }) : game);
    const hasFound = ({ history }: Game): boolean =>
      history.step.events.some(({ type }) => ['chip-placed', 'contact', 'dawn-broke'].includes(type));
    let compared = 0;
    for (let seed = 1; seed <= 4; seed++) {
      const chance = new Chance(seed, 0);
      let games = ['mg D5, pak G5', 'mg E6, pak B4'].map((it) => night(`${PATROLS}, ${it}`, BOCAGE).game) as [
        Game,
        Game,
      ];
      while (!games.some(hasFound)) {
        games = games.map(silent) as [Game, Game];
        expectAlike('allied', ...games, probes);
        const isRoll = decision(games[0])?.seat === 'dice';
        const roll: Order = { type: 'roll', value: chance.between(3, 6) };
        const order = isRoll ? roll : randomOrder(known(games[0].position, 'allied'), chance);
        games = games.map((game) => play(game, order)) as [Game, Game];
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(60);
  });

  it('a chip says nothing of what is under it', () => {
    const [one, other] = ['mg D4, pak H9', 'mg H9, pak D4'].map(
      (it) =>
        night(`${PATROLS}, ${it}`).after(
          'move patrol1 D1 D2; roll 1 1; spot patrol1 D4; roll 6; move patrol1 D3 D4; pass',
        ).game,
    ) as [Game, Game];
    expectAlike('allied', one, other, [{ type: 'fire', units: ['sapper'], targets: ['mg'] }]);
  });

  it('the Germans cannot tell where the patrols went, nor what they found', () => {
    const start = night(`${PATROLS}, mg D4`, { ...BOCAGE, ground: 'woods E2' });
    const nights = [
      'move patrol1 D1 D2; roll 1 2; spot patrol1 D4; roll 6; move sapper E1; roll 1 1; lay sapper E2; roll 1 2 3',
      'move patrol2 F1 F2 F3; roll 1 1 1 2; register patrol2 F4; roll 6; move patrol1 D1; roll 1 1; spot patrol1 D2; roll 4 1 2 3',
    ];
    const [one, other] = nights.map((script) => start.after(script).game) as [Game, Game];
    expectAlike('german', one, other);
  });

  it('nor, at dawn, who came home with what', () => {
    const out = night(`${PATROLS}, mg D4`).after('move patrol1 D1 D2; roll 1 1');
    const [one, other] = [
      'spot patrol1 D4; roll 6; register patrol1 D4; roll 6; move patrol1 D1; roll 1 1; return patrol1; end',
      'spot patrol1 C1; roll 6; register patrol1 C1; roll 6; move patrol1 C2; roll 1 1; end',
    ].map((script) => out.after(script).game) as [Game, Game];
    expectAlike('german', one, other, at('move', 'mg', 'D3'));
  });
});

describe('in the bocage under fog of war', () => {
  const sketch = { hedges: 'D4-D5 C4-D4', modules: FOG };
  const probes: Order[] = [...at('cut', 'pioneer', 'D4 D5'), { type: 'blow', unit: 'pioneer', hexside: 'D4-D5' }];

  it('an engineer in plain sight does not show whether it lays a charge, nor where', () => {
    const start = banks('allied.movement', 'sapper D4, pioneer D7', sketch);
    for (const rest of ['end', 'until german.movement']) {
      const [idle, ...laid] = ['', 'lay sapper D5;', 'lay sapper C4;'].map((it) => start.after(it + rest).game);
      for (const game of laid) expectAlike('german', idle as Game, game, probes);
    }
  });

  it('a charge does not show who laid it, nor when', () => {
    const start = banks('allied.movement', 'sapper1 D4, sapper2 D4, pioneer D5', sketch);
    const [one, other] = [
      'lay sapper1 D5; until allied.movement; until german.movement',
      'until allied.movement; lay sapper2 D5; until german.movement',
    ].map((script) => start.after(script).game) as [Game, Game];
    expectAlike('german', one, other, probes);
  });

  it('a unit that tries a hedge and sticks looks as if it had stood still', () => {
    const start = tested('allied.movement', 'sapper D4, pioneer D7', sketch);
    for (const script of ['move sapper D5', 'move sapper C4; roll 6', 'move sapper D5; roll 6 6']) {
      expectAlike('german', start.game, start.after(script).game);
    }
  });
});

describe('with the bag under fog of war', () => {
  const start = bag('rifle D1, tank D2, major D9, mg D9 dispersed, werfer E9, opel F9, grenadier F9', {
    ground: WALL,
    modules: { ...FOG, bag: { batteries: [battery('mortars', 1)] } },
  });
  const probes: Order[] = [
    { type: 'fire', units: ['tank'], targets: ['mg'] },
    { type: 'rally', unit: 'mg', by: 'major' },
    { type: 'barrage', battery: 'mortars', hex: 'D9' },
  ];

  it.each([
    'move major D10',
    'rally mg; roll 6',
    'rally mg; roll 1',
    'rally mg by major',
    'plot werfer D12',
    'load grenadier opel; move opel F10',
  ])('"%s" out of sight looks like a skip', (script) => {
    const [skipping, acting] = [start.after('draw german'), start.after(`draw german; ${script}`)];
    expectAlike('allied', skipping.game, acting.game);
    const [one, other] = [skipping, acting].map((it) => it.after('end; draw allied').game) as [Game, Game];
    expectAlike('allied', one, other, probes);
  });

  it('shells show nothing of the hidden units that they fall on, nor whether those take cover', () => {
    const shelled = (germans: string, answers: string): Game =>
      bag(`rifle D1, tank D2, opel H12, ${germans}`, {
        ground: 'woods D5',
        modules: { ...FOG, bag: { batteries: [battery('artillery', 1)] } },
      }).after(`draw allied; barrage artillery D4${answers}`).game;
    for (const answers of ['; cover; roll 6', '; pass; roll 4']) {
      const [empty, held] = [shelled('mg D9', ''), shelled('mg D5', answers)];
      expectAlike('allied', empty, held);
    }
  });
});
