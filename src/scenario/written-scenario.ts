import { SCENARIO_FAULT } from './assemble.ts';
import { Board } from './board.ts';
import { HEADQUARTERS_EVENTS } from './contacts-schema.ts';
import { InputError, type InputIssue } from './input-error.ts';
import { LIMITS, refuseOverLimits } from './limits.ts';
import { parseResultsTable } from './results-table.ts';
import { parseScenario, type Scenario } from './scenario.ts';
import { type ScenarioDocument, scenarioSchema } from './schema.ts';
import { parseShape } from './shape.ts';
import { didYouMean } from './suggest.ts';

type Named = Pick<ScenarioDocument, 'unitTypes' | 'units' | 'formations' | 'sectors' | 'modules'>;

/** Each is a search of a whole list. */
const MOST_SUGGESTIONS = 100;

function namesOf(what: string, { unitTypes, units, formations, sectors, modules }: Named): string[] {
  const { tables = [], packages = [], support = [] } = modules.contacts ?? {};
  const lists = new Map<string, readonly { id: string }[]>([
    ['unit type', unitTypes],
    ['unit', units],
    ['formation', formations],
    ['sector', sectors],
    ['table', tables],
    ['other agency', support],
    ['package, table or event', [...packages, ...tables, ...HEADQUARTERS_EVENTS.map((id) => ({ id }))]],
  ]);
  return lists.get(what)?.map(({ id }) => id) ?? [];
}

/** Adds "did you mean" to an issue about something that the document lacks. */
export function withSuggestion(issue: InputIssue, document: Named): InputIssue {
  const [, what = '', name = ''] = /^there is no ([^"]+) "(.*)"$/.exec(issue.message) ?? [];
  const others = namesOf(what, document).filter((id) => id !== name);
  return { ...issue, message: issue.message + didYouMean(name, others) };
}

/** Runs `read`, and adds suggestions to the issues of its InputError from the document that each is about. */
export function suggesting<Result>(
  subject: string,
  documentOf: (issue: InputIssue) => Named | undefined,
  read: () => Result,
): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const issues = error.issues.map((issue, index) => {
      const document = index < MOST_SUGGESTIONS ? documentOf(issue) : undefined;
      return document ? withSuggestion(issue, document) : issue;
    });
    throw new InputError(subject, issues);
  }
}

/** The fields of a self-contained document, with their faults in plain words. */
export function scenarioShape(input: unknown): ScenarioDocument {
  refuseOverLimits(SCENARIO_FAULT, input, LIMITS.fileBytes);
  return parseShape(scenarioSchema, input, SCENARIO_FAULT);
}

/** Its shape, its map and its results table are sound; its references and forces may not be. */
export function parseDraft(input: unknown): ScenarioDocument {
  const document = scenarioShape(input);
  new Board(document.map);
  parseResultsTable(document.resultsTable);
  return document;
}

/** As `parseScenario`, for a document that a person wrote. */
export function parseWritten(input: unknown): Scenario {
  const document = scenarioShape(input);
  return suggesting(
    SCENARIO_FAULT,
    () => document,
    () => parseScenario(input),
  );
}
