import { counterOf } from './campaign.ts';
import { type Progress, withEntry } from './progress.ts';
import { purchaseFor, type Serving } from './roster.ts';
import { EXPERIENCES } from './schema.ts';

/** Points can be spent on it now, and it has a part in a mission still to come. */
export function canAfford({ campaign, points, mission, isUnderWay }: Progress, unit: Serving): boolean {
  const isWanted = campaign.missions.slice(mission).some(({ scenario }) => counterOf(scenario, unit));
  return isWanted && !isUnderWay && (purchaseFor(campaign, unit)?.price ?? Infinity) <= points;
}

/** The units that the computer would spend on: to fill the ranks, then to train the green, then to make veterans. */
export function spendingAdvice(start: Progress): string[] {
  const units: string[] = [];
  let progress = start;
  for (const experience of EXPERIENCES) {
    for (const unit of progress.roster) {
      if (purchaseFor(progress.campaign, unit)?.experience !== experience || !canAfford(progress, unit)) continue;
      units.push(unit.id);
      progress = withEntry(progress, { type: 'spent', units: [unit.id] });
    }
  }
  return units;
}
