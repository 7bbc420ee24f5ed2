import { InputError, type InputIssue, readPart } from '../scenario/input-error.ts';
import { LIMITS, refuseOverLimits } from '../scenario/limits.ts';
import { type Counter, parseScenario, type Scenario } from '../scenario/scenario.ts';
import { parseShape } from '../scenario/shape.ts';
import { didYouMean } from '../scenario/suggest.ts';
import { type CampaignDocument, campaignSchema, type Member } from './schema.ts';

export const CAMPAIGN_FAULT = 'The campaign cannot be used';

export interface Mission extends Omit<CampaignDocument['missions'][number], 'scenario'> {
  /** As written, with the whole force at its printed strength. */
  readonly scenario: Scenario;
}

/** A campaign that has been checked and can be played. */
export interface Campaign extends Omit<CampaignDocument, 'missions'> {
  /** What a save stores; parsing it gives this campaign again. */
  readonly document: CampaignDocument;
  readonly missions: readonly Mission[];
}

type Issues = Generator<InputIssue>;

const idsOf = ({ id, alias }: Member): string[] => [id, ...alias];
const alliesIn = ({ counters }: Scenario): Counter[] => counters.filter(({ side }) => side === 'allied');

/** The counter that stands for a unit of the force in this scenario, if it has a part there. */
export function counterOf(scenario: Scenario, member: Member): Counter | undefined {
  return alliesIn(scenario).find(({ id }) => idsOf(member).includes(id));
}

function* forceIssues({ force, missions }: Campaign): Issues {
  const listed = missions.map(({ scenario }) => alliesIn(scenario).map(({ id }) => id));
  const [known, seen] = [[...new Set(listed.flat())], new Set<string>()];
  for (const [index, member] of force.units.entries()) {
    const path = `force.units[${index}]`;
    for (const id of idsOf(member)) {
      if (seen.has(id)) yield { path, message: `"${id}" is listed twice` };
      if (!known.includes(id)) yield { path, message: `no mission has an Allied unit "${id}"${didYouMean(id, known)}` };
      seen.add(id);
    }
    const twice = listed.findIndex((ids) => ids.filter((id) => idsOf(member).includes(id)).length > 1);
    if (twice >= 0) yield { path: `${path}.alias`, message: `mission ${twice + 1} has two units that go by these ids` };
  }
  if (force.least > force.units.length) {
    yield { path: 'force.least', message: `is more than the ${force.units.length} that the force lists` };
  }
}

function* attemptIssues({ missions }: Campaign): Issues {
  for (const [index, { scenario, attempts }] of missions.entries()) {
    for (const [place, { light, unmarked, betterCalls }] of attempts.entries()) {
      if (scenario.modules.contacts || !(light || betterCalls > 0 || unmarked.length > 0)) continue;
      yield {
        path: `missions[${index}].attempts[${place}]`,
        message: 'only a scenario with contacts (17.1) takes light, unmarked or betterCalls',
      };
    }
  }
}

function* verdictIssues({ verdicts, missions }: Campaign): Issues {
  for (const [index, { wins }] of verdicts.entries()) {
    const path = `verdicts[${index}].wins`;
    if (wins > missions.length) yield { path, message: `is more than the ${missions.length} that can be won` };
    if (verdicts.findIndex((it) => it.wins === wins) < index) yield { path, message: `${wins} is listed twice` };
  }
  if (verdicts.every(({ wins }) => wins > 0)) {
    yield { path: 'verdicts', message: 'one must have "wins: 0", so that every campaign has a verdict (17.22)' };
  }
}

/** The fields of a campaign, with their faults in plain words. Its scenarios are not read. */
export function campaignShape(input: unknown): CampaignDocument {
  refuseOverLimits(CAMPAIGN_FAULT, input, LIMITS.saveBytes);
  return parseShape(campaignSchema, input, CAMPAIGN_FAULT);
}

/** Reads a self-contained document. Throws an InputError. */
export function parseCampaign(input: unknown): Campaign {
  const written = campaignShape(input);
  const missions = written.missions.map((mission, index) => ({
    ...mission,
    scenario: readPart(CAMPAIGN_FAULT, `missions[${index}].scenario`, () => parseScenario(mission.scenario)),
  }));
  const document = { ...written, missions: missions.map((it) => ({ ...it, scenario: it.scenario.document })) };
  const campaign = { ...written, missions, document };
  const issues = [...forceIssues(campaign), ...attemptIssues(campaign), ...verdictIssues(campaign)];
  if (issues.length > 0) throw new InputError(CAMPAIGN_FAULT, issues);
  return campaign;
}
