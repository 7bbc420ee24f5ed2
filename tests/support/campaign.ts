import { type Campaign, parseCampaign } from '../../src/campaign/campaign.ts';
import type { Entry } from '../../src/campaign/journal.ts';
import { newProgress, type Progress, withEntry } from '../../src/campaign/progress.ts';
import { readCampaign } from '../../src/cli/campaign-files.ts';
import { projectPath } from '../../src/server/project.ts';
import { table } from './modules.ts';
import { documentOf } from './sketch.ts';

export function shippedCampaign(name: string): Campaign {
  return readCampaign(projectPath(`campaigns/${name}.yaml`));
}

const WOODS = documentOf({
  name: 'Woods',
  turns: 1,
  reserves: false,
  units: 'rifle1 B1, rifle2 B2, rifle3 B3, mortar B4, bren B5, sapper B6',
  objectives: [{ hex: 'C1', points: 1 }],
  modules: {
    contacts: {
      markers: [
        { grade: 'A', table: 'woods', hexes: ['F2'] },
        { grade: 'B', table: 'woods', hexes: ['H6'] },
      ],
      tables: [table('woods', 'nothing')],
      mix: { rifle: 4 },
      ammunition: { mortar: 3 },
      visibility: [{ turn: 1, light: 'twilight', weather: 'mist' }],
      support: [
        { id: 'guns', name: 'Guns', arm: 'artillery', attack: 8, missions: 1, needs: 5 },
        { id: 'tubes', name: 'Tubes', arm: 'mortars', attack: 8, missions: 1, needs: 5 },
      ],
    },
  },
});

const VILLAGE = documentOf({
  name: 'Village',
  turns: 2,
  reserves: false,
  units: 'rifle1 B1, rifle2 B2, rifle7 in bren, mortar B4, bren turn 2 via A1, grenadier H12',
});

/** Two short missions, the first of two attempts. The sapper is only attached. */
export const SMALL = {
  campaign: 'h-hour',
  name: 'Small',
  force: {
    least: 2,
    units: [
      { id: 'rifle1' },
      { id: 'rifle2', experience: 'green' },
      { id: 'rifle3', alias: ['rifle7'] },
      { id: 'mortar', experience: 'veteran', price: 5 },
      { id: 'bren' },
    ],
  },
  prices: { replacement: 3, line: 2, veteran: 6 },
  missions: [
    { scenario: WOODS, attempts: [{}, { story: 'By night.', light: 'night', unmarked: ['B'], betterCalls: 2 }] },
    { scenario: VILLAGE },
  ],
  verdicts: [
    { wins: 0, name: 'Beaten' },
    { wins: 2, name: 'Victorious' },
  ],
};

export const smallStart = (): Progress => newProgress(parseCampaign(SMALL));

/** The present mission, fought to this end. */
export function fight(progress: Progress, winner: 'allied' | 'german' | 'draw', lost = '', points = 0): Progress {
  const entry: Entry = {
    type: 'fought',
    result: { winner, level: winner === 'draw' ? 'draw' : 'marginal', score: 0 },
    lost: lost.split(' ').filter(Boolean),
    earnings: [{ task: 'casualty', count: points, points }],
  };
  return withEntry(withEntry(progress, { type: 'began' }), entry);
}

export function spend(progress: Progress, units: string): Progress {
  return withEntry(progress, { type: 'spent', units: units.split(' ') });
}

/** `line green lost veteran line` */
export function standings({ roster }: Progress): string {
  return roster.map(({ isLost, experience }) => (isLost ? 'lost' : experience)).join(' ');
}
