import { InputError } from '../scenario/input-error.ts';
import { counted } from '../words/terms.ts';
import { type Campaign, counterOf, type Mission } from './campaign.ts';
import type { Entry, Fought } from './journal.ts';
import { totalOf } from './points.ts';
import { draftFor, purchaseFor, type Roster, startingRoster, withDraft, withLosses, withPurchase } from './roster.ts';
import type { Verdict } from './schema.ts';

/** An attempt that has been fought. Missions and attempts count from 0. */
export interface Action extends Omit<Fought, 'type'> {
  readonly mission: number;
  readonly attempt: number;
  /** The units that took part, as they went in. */
  readonly force: Roster;
  /** 17.20 */
  readonly drafted: readonly string[];
}

/** How a campaign stands. An immutable value, all of which follows from `campaign` and `journal`. */
export interface Progress {
  readonly campaign: Campaign;
  readonly journal: readonly Entry[];
  readonly roster: Roster;
  readonly points: number;
  /** The one that is next or under way. At the end, the number of missions. */
  readonly mission: number;
  readonly attempt: number;
  readonly isUnderWay: boolean;
  readonly actions: readonly Action[];
}

export function newProgress(campaign: Campaign): Progress {
  const roster = startingRoster(campaign);
  return { campaign, journal: [], roster, points: 0, mission: 0, attempt: 0, isUnderWay: false, actions: [] };
}

/** Undefined once the campaign is over. */
export function presentMission({ campaign, mission }: Progress): Mission | undefined {
  return campaign.missions[mission];
}

export function isWon({ result }: Pick<Action, 'result'>): boolean {
  return result.winner === 'allied';
}

/** 17.22. Undefined until the campaign is over. */
export function verdictOf(progress: Progress): Verdict | undefined {
  const won = progress.actions.filter(isWon).length;
  const earned = progress.campaign.verdicts.filter(({ wins }) => wins <= won);
  return presentMission(progress) ? undefined : earned.sort((a, b) => b.wins - a.wins)[0];
}

function refuse(message: string): never {
  throw new InputError('The campaign cannot go on so', [{ path: '', message }]);
}

function spentOn(progress: Progress, id: string): Progress {
  const { campaign, roster, points } = progress;
  const unit = roster.find((it) => it.id === id) ?? refuse(`the force has no unit "${id}"`);
  const purchase = purchaseFor(campaign, unit) ?? refuse(`"${id}" can rise no further before the next mission (17.19)`);
  if (purchase.price > points)
    refuse(`"${id}" needs ${counted(purchase.price, 'point')}, with ${points} in hand (17.19)`);
  return { ...progress, roster: withPurchase(roster, unit, purchase), points: points - purchase.price };
}

function fought(progress: Progress, { scenario, attempts }: Mission, { result, lost, earnings }: Fought): Progress {
  const { campaign, mission, attempt } = progress;
  const present = progress.roster.filter((it) => !it.isLost && counterOf(scenario, it));
  for (const [index, id] of lost.entries()) {
    if (!present.some((it) => it.id === id))
      refuse(`"${id}" had no part in ${scenario.name}, so it was not lost there`);
    if (lost.indexOf(id) < index) refuse(`"${id}" is lost twice`);
  }
  if ((result.winner === 'draw') !== (result.level === 'draw')) refuse('its result both is and is not a draw');
  const next = isWon({ result }) || attempt + 1 === attempts.length ? mission + 1 : mission;
  const left = withLosses(progress.roster, lost);
  const drafted = next < campaign.missions.length ? draftFor(campaign, left) : [];
  return {
    ...progress,
    roster: withDraft(left, drafted),
    points: progress.points + totalOf(earnings),
    mission: next,
    attempt: next === mission ? attempt + 1 : 0,
    isUnderWay: false,
    actions: [...progress.actions, { mission, attempt, result, lost, earnings, force: present, drafted }],
  };
}

function effectOf(progress: Progress, entry: Entry): Progress {
  const mission = presentMission(progress) ?? refuse('the campaign is over');
  if (entry.type === 'fought') {
    return progress.isUnderWay ? fought(progress, mission, entry) : refuse('no mission is under way');
  }
  if (progress.isUnderWay) refuse(`${mission.scenario.name} is under way`);
  if (entry.type === 'spent') return entry.units.reduce(spentOn, progress);
  if (entry.type === 'began') return { ...progress, isUnderWay: true };
  if (progress.attempt === 0) refuse(`${mission.scenario.name} must be attempted once (17.21)`);
  return { ...progress, mission: progress.mission + 1, attempt: 0 };
}

/** Throws an InputError if the entry cannot come next. */
export function withEntry(progress: Progress, entry: Entry): Progress {
  return { ...effectOf(progress, entry), journal: [...progress.journal, entry] };
}

/** A choice between missions can be taken back until the next one begins. */
export function canUndo({ journal }: Progress): boolean {
  const type = journal.at(-1)?.type;
  return type === 'spent' || type === 'went-on';
}

export function undone(progress: Progress): Progress {
  return canUndo(progress) ? progress.journal.slice(0, -1).reduce(withEntry, newProgress(progress.campaign)) : progress;
}
