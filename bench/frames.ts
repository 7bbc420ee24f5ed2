import type { Page } from '@playwright/test';
import { reachIn } from '../src/game/choices.ts';
import type { Game } from '../src/game/game.ts';
import { isPlaced, stackIn } from '../src/rules/lookup.ts';
import type { Route } from '../src/rules/reach.ts';
import type { Placed } from '../src/rules/state.ts';
import { timeToShow } from '../src/table/tempo.ts';
import { exposureOf } from '../src/ui/orders/forecasts.ts';
import { Screen } from '../tests/browser/screen.ts';
import { framesAfterClick, framesDuring, type Gesture, timeToShowReach } from './in-page.ts';

const FRAMES = 240;
const MOVERS = 8;

function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

/** Lone units near the west end, each with its longest move that no gun interrupts, to a hex of its own. */
function moversIn({ position }: Game): { unit: Placed; route: Route }[] {
  const { board } = position.scenario;
  const taken = new Set<string>();
  const isInView = (hex: string): boolean => board.hex(hex).column < 24 && board.hex(hex).row < 12;
  const movers = position.state.units.filter(isPlaced).flatMap((unit) => {
    if (stackIn(position, unit.hex).length > 1 || !isInView(unit.hex)) return [];
    const route = reachIn(position, unit)
      .filter(({ hex }) => !taken.has(hex) && isInView(hex) && stackIn(position, hex).length === 0)
      .filter(({ path }) => exposureOf(position, { type: 'move', unit: unit.id, path }).length === 0)
      .sort((a, b) => b.path.length - a.path.length)[0];
    if (route) taken.add(route.hex);
    return route ? [{ unit, route }] : [];
  });
  return movers.sort((a, b) => b.route.path.length - a.route.path.length).slice(0, MOVERS);
}

export interface Row {
  readonly measure: string;
  readonly samples: number;
  /** As multiples of the median idle frame. */
  readonly median: number;
  readonly p95: number;
}

export async function measureFrames(page: Page, game: Game): Promise<{ idleMs: number; rows: Row[] }> {
  const screen = new Screen(page);
  await screen.open(game, { speed: 'normal' });
  const during = async (gesture: Gesture): Promise<number[]> => {
    await screen.rested();
    return page.evaluate(framesDuring, [gesture, FRAMES] as const);
  };
  const idleMs = percentile(await during('idle'), 0.5);
  const samples: Record<string, number[]> = { 'Moving counter': [], 'Click to reach shown': [] };

  for (const { unit, route } of moversIn(game)) {
    const [from, to] = [await screen.placeOf(unit.hex), await screen.placeOf(route.hex)];
    await screen.rested();
    samples['Click to reach shown']?.push(await page.evaluate(timeToShowReach, [from, to] as const));
    await screen.rested();
    const ms = timeToShow(route.path.map(() => ({ type: 'moved' })));
    samples['Moving counter']?.push(...(await page.evaluate(framesAfterClick, [to, ms] as const)));
    await page.keyboard.press('Escape');
  }

  samples['Zoom, from the opening view'] = await during('zoom');
  for (const times of ['once', 'twice']) {
    await page.keyboard.press('+');
    await page.waitForTimeout(400);
    samples[`Pan, zoomed in ${times}`] = await during('pan');
  }
  const rows = Object.entries(samples).map(([measure, times]) => ({
    measure,
    samples: times.length,
    median: Number((percentile(times, 0.5) / idleMs).toFixed(2)),
    p95: Number((percentile(times, 0.95) / idleMs).toFixed(2)),
  }));
  return { idleMs, rows };
}
