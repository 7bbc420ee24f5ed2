import { counted, verdictName } from '../words/terms.ts';
import { type Campaign, counterOf, type Mission } from './campaign.ts';
import { type Action, isWon, type Progress, presentMission, verdictOf } from './progress.ts';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

/** "second attempt" */
export function attemptName(attempt: number): string {
  return `${ORDINALS[attempt]} attempt`;
}

/** "Heartbreak Crossroads, second attempt" */
export function actionName({ missions }: Campaign, { mission, attempt }: Pick<Action, 'mission' | 'attempt'>): string {
  const { name } = (missions[mission] as Mission).scenario;
  return attempt > 0 ? `${name}, ${attemptName(attempt)}` : name;
}

/** "Tactical American victory" */
export function resultName({ missions }: Campaign, { mission, result }: Action): string {
  return verdictName((missions[mission] as Mission).scenario, result);
}

/** Of units of the force, as that action's mission names them. */
export function namesIn({ missions, force }: Campaign, { mission }: Action, ids: readonly string[]): string[] {
  const { scenario } = missions[mission] as Mission;
  return force.units.filter(({ id }) => ids.includes(id)).map((it) => counterOf(scenario, it)?.name ?? it.id);
}

/** "4 of 7 missions won" */
export function winsWords({ campaign, actions }: Progress): string {
  return `${actions.filter(isWon).length} of ${counted(campaign.missions.length, 'mission')} won`;
}

/** "Mission 2 of 7: Purple Heart Corner", or the verdict. */
export function progressWords(progress: Progress): string {
  const { campaign, mission, isUnderWay } = progress;
  if (!presentMission(progress)) return `${verdictOf(progress)?.name}: ${winsWords(progress)}`;
  const place = `Mission ${mission + 1} of ${campaign.missions.length}`;
  return `${place}: ${actionName(campaign, progress)}${isUnderWay ? ', under way' : ''}`;
}
