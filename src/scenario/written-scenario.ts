import { SCENARIO_FAULT } from './assemble.ts';
import { Board } from './board.ts';
import { InputError, type InputIssue } from './input-error.ts';
import { LIMITS, refuseOverLimits } from './limits.ts';
import { parseResultsTable } from './results-table.ts';
import { parseScenario, type Scenario } from './scenario.ts';
import { type ScenarioDocument, scenarioSchema } from './schema.ts';
import { parseShape } from './shape.ts';
import { didYouMean } from './suggest.ts';

type Named = Pick<ScenarioDocument, 'unitTypes' | 'units' | 'formations' | 'sectors'>;

const LISTS: Readonly<Record<string, keyof Named>> = {
  'unit type': 'unitTypes',
  unit: 'units',
  formation: 'formations',
  sector: 'sectors',
};
/** Each is a search of a whole list. */
const MOST_SUGGESTIONS = 100;

/** Adds "did you mean" to an issue about a unit type, unit, formation or sector that the document lacks. */
export function withSuggestion(issue: InputIssue, document: Named): InputIssue {
  const [, what = '', name = ''] = /^there is no (unit type|unit|formation|sector) "(.*)"$/.exec(issue.message) ?? [];
  const list = LISTS[what];
  const ids = list ? document[list].map(({ id }) => id) : [];
  return { ...issue, message: issue.message + didYouMean(name, ids) };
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
