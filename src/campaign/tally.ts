import type { Campaign } from './campaign.ts';
import { totalOf } from './points.ts';
import { type Action, isWon, type Progress, verdictOf } from './progress.ts';
import type { Experience, Verdict } from './schema.ts';

/** `force`, `lost` and `points` are means over its attempts. */
interface MissionTotals {
  readonly name: string;
  readonly attempts: number;
  readonly wins: number;
  readonly force: Record<Experience, number>;
  readonly lost: number;
  readonly points: number;
}

export interface CampaignTotals {
  readonly games: number;
  readonly meanWins: number;
  readonly verdicts: readonly { readonly name: string; readonly count: number }[];
  readonly missions: readonly MissionTotals[];
}

const rounded = (value: number): number => Number(value.toFixed(1));

/** Adds up finished runs of one campaign. */
export class CampaignTally {
  readonly #campaign: Campaign;
  readonly #actions: Action[] = [];
  readonly #verdicts: (Verdict | undefined)[] = [];

  constructor(campaign: Campaign) {
    this.#campaign = campaign;
  }

  add(progress: Progress): void {
    this.#actions.push(...progress.actions);
    this.#verdicts.push(verdictOf(progress));
  }

  totals(): CampaignTotals {
    const { verdicts, missions } = this.#campaign;
    const games = this.#verdicts.length;
    return {
      games,
      meanWins: rounded(this.#actions.filter(isWon).length / games),
      verdicts: verdicts.map((it) => ({ name: it.name, count: this.#verdicts.filter((given) => given === it).length })),
      missions: missions.map(({ scenario }, index) => this.#totalsOf(scenario.name, index)),
    };
  }

  #totalsOf(name: string, index: number): MissionTotals {
    const actions = this.#actions.filter(({ mission }) => mission === index);
    const mean = (of: (action: Action) => number): number =>
      rounded(actions.reduce((sum, action) => sum + of(action), 0) / actions.length);
    const meanOf = (experience: Experience): number =>
      mean(({ force }) => force.filter((it) => it.experience === experience).length);
    return {
      name,
      attempts: actions.length,
      wins: actions.filter(isWon).length,
      force: { veteran: meanOf('veteran'), line: meanOf('line'), green: meanOf('green') },
      lost: mean(({ lost }) => lost.length),
      points: mean(({ earnings }) => totalOf(earnings)),
    };
  }
}
