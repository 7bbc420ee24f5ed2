import { expect, it } from 'vitest';
import { computerAdvice } from '../../src/ai/computer.ts';
import { LEVELS, type Level } from '../../src/ai/levels.ts';
import { withSuspects } from '../../src/ai/suspects.ts';
import { known } from '../../src/game/knowledge.ts';
import type { Game, Order, Scenario } from '../../src/index.ts';
import { tableFor } from '../../src/match/match.ts';
import { unitOf } from '../../src/rules/lookup.ts';
import { withFreeSetup } from '../../src/scenario/free-setup.ts';
import { withFog } from '../../src/scenario/with-modules.ts';
import { eventsFor, foggy, WALL } from '../support/fog.ts';
import { melee } from '../support/melee.ts';
import { shipped } from '../support/shipped.ts';

const MOST_ORDERS = 3000;

function playedOut(scenario: Scenario, level: Level): Game {
  const table = tableFor(scenario, { allied: level, german: level, games: 1, seed: 1 }, 0);
  for (let prompt = table.prompt, orders = 0; prompt; prompt = table.prompt, orders++) {
    const { seat } = prompt.decision;
    const advice = seat === 'dice' ? null : computerAdvice(level, table.positionFor(seat), 1, prompt.answered);
    expect(advice?.reason ?? '').not.toContain('plan failed');
    expect(orders).toBeLessThan(MOST_ORDERS);
    table.submit(seat, prompt.token, advice?.order ?? (table.automaticOrder() as Order));
  }
  return table.game;
}

it.each(LEVELS)('%s finishes a melee under fog of war, with and without a free set-up', (level) => {
  for (const scenario of [withFog(melee()), withFreeSetup(withFog(melee()))])
    expect(playedOut(scenario, level).position.state.result).not.toBeNull();
});

it.each(['recruit', 'regular', 'veteran'] as const)('%s gets off the beach under fog of war', (level) => {
  const game = playedOut(withFog(shipped('king-sector')), level);
  const taken = eventsFor(game, 'allied').filter(
    (event) => event.type === 'objective-taken' && event.side === 'allied',
  );
  expect(taken.length).toBeGreaterThan(0);
});

it.each(['recruit', 'regular', 'veteran'] as const)('%s goes on after a halt', (level) => {
  const sketch = { ground: WALL, objectives: [{ hex: 'D9', points: 5 }] };
  const { game } = foggy('allied.movement', 'tank D4, opel A12', sketch).after('move tank D5 D6 D7');
  expect(unitOf(game.position, 'tank').hex).toBe('D6');
  expect(computerAdvice(level, known(game.position, 'allied'), 1, 0).order).toMatchObject({
    type: 'move',
    unit: 'tank',
  });
});

it('the computer takes an enemy to be where it was lately seen, and a fort to be manned', () => {
  const start = foggy('allied.movement', 'tank D6, panzer D9, pak G11', {
    ground: `${WALL} F9`,
    markers: 'fort F9 12',
  });
  const back = start.after('move tank D5');
  const guessed = ({ game }: typeof back, id: string): string | null =>
    unitOf(withSuspects(known(game.position, 'allied'), 'allied'), id).hex;
  expect(guessed(back, 'panzer')).toBe('D9');
  expect(guessed(back.after('until allied.fire; until allied.fire'), 'panzer')).toBeNull();
  expect(guessed(foggy('allied.fire', 'tank D2, pak G11', { ground: WALL, markers: 'fort F9 12' }), 'pak')).toBe('F9');
});
