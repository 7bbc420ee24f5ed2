import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { APP_FOLDER } from '../src/server/build.ts';
import { Screen } from '../tests/browser/screen.ts';

/** Kilobytes of gzipped script that the page and its workers fetch, up to the first decision on a sharp map. */
export async function scriptBeforePlay(page: Page, side: 'British' | 'German'): Promise<number> {
  const scripts = new Set<string>();
  page.context().on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.endsWith('.js')) scripts.add(pathname);
  });
  const screen = new Screen(page);
  await screen.begin({ scenario: 'Gold Beach', side });
  await screen.sharp();
  const bytes = [...scripts].map((path) => gzipSync(readFileSync(join(APP_FOLDER, path))).length);
  return Math.round(bytes.reduce((sum, size) => sum + size) / 1000);
}

export interface Heap {
  /** Megabytes of what the page holds. */
  readonly data: number;
  /** Megabytes of compiled code, which V8 adds to for as long as it finds functions worth optimising. */
  readonly code: number;
}

async function liveHeap(page: Page): Promise<Heap> {
  const devTools = await page.context().newCDPSession(page);
  const chunks: string[] = [];
  devTools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await devTools.send('HeapProfiler.collectGarbage');
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  await devTools.detach();
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const bytes = { data: 0, code: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[nodes[node + fields.indexOf('type')]];
    if (type !== 'native') bytes[type === 'code' ? 'code' : 'data'] += nodes[node + fields.indexOf('self_size')];
  }
  return { data: Number((bytes.data / 1e6).toFixed(2)), code: Number((bytes.code / 1e6).toFixed(2)) };
}

/** The live heap on the first screen after each of several Gold Beach games, with the Germans sitting still. */
export async function heapAfterGames(page: Page, games: number): Promise<Heap[]> {
  const screen = new Screen(page);
  const heaps: Heap[] = [];
  await screen.visit();
  while (heaps.length < games) {
    await screen.choose({ scenario: 'Gold Beach', side: 'German', standing: 'fire-at' });
    while ((await screen.asking()) !== 'over') {
      await screen.answer(async () => {
        await page.keyboard.press('e');
        if ((await screen.hasDialog()) && (await page.getByRole('dialog', { name: 'End the phase?' }).isVisible()))
          await page.keyboard.press('Enter');
      });
    }
    await screen.button('Play another').press('Enter');
    await page.waitForTimeout(1500);
    heaps.push(await liveHeap(page));
  }
  return heaps;
}
