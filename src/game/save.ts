import * as z from 'zod';
import { apply } from '../rules/apply.ts';
import { eventSchema } from '../rules/events.ts';
import { hasFog } from '../rules/intelligence.ts';
import { orderSchema } from '../rules/orders.ts';
import { startingPosition } from '../rules/state.ts';
import { InputError, parseInput, readPart } from '../scenario/input-error.ts';
import { LIMITS, refuseOverBytes, refuseOverLimits } from '../scenario/limits.ts';
import { parseScenario } from '../scenario/scenario.ts';
import type { ScenarioDocument, UnitType } from '../scenario/schema.ts';
import { ABILITIES, SIDES } from '../scenario/vocabulary.ts';
import { followedBy, type Game, type History, type Step, stepsOf } from './game.ts';
import { positionIssues, stepIssues, whyOutOfStep } from './save-checks.ts';

const NEWEST_FORMAT = 3;
const SUBJECT = 'The save cannot be opened';

const NOT_A_SAVE = 'this is not an H-Hour save';
const markSchema = z.object({ save: z.literal('h-hour', NOT_A_SAVE) }, NOT_A_SAVE);

const headerSchema = z.object({
  format: z.int('should be a whole number').refine((format) => format >= 1 && format <= NEWEST_FORMAT, {
    error: ({ input }) =>
      `this version reads save formats 1 to ${NEWEST_FORMAT}, not ${input}${Number(input) > NEWEST_FORMAT ? '. It was made by a newer H-Hour; update to open it' : ''}`,
  }),
});

const stepSchema = z.object({
  seat: z.enum([...SIDES, 'dice', 'referee']).nullable(),
  order: orderSchema.nullable(),
  events: z.array(eventSchema),
});

const bodySchema = z.object({ steps: z.array(z.unknown()).min(1, 'a save has at least one step') });

function hasNewAbility({ abilities }: UnitType): boolean {
  return abilities.some((it) => ABILITIES.indexOf(it) >= ABILITIES.indexOf('patrol'));
}

/** The oldest format that holds the game, so that an older H-Hour opens all that it can, and refuses the rest by name. */
function formatOf(scenario: ScenarioDocument, steps: readonly Step[], table: object = {}): number {
  const { modules, unitTypes, map } = scenario;
  if (Object.keys(modules).some((name) => name !== 'fog') || unitTypes.some(hasNewAbility) || map.mat) return 3;
  return hasFog(scenario) || 'night' in table || steps.some(({ seat }) => seat === 'referee') ? 2 : 1;
}

/** `table` is whatever its table keeps beside the game: the seed, the seats, standing orders. */
export function writeSave(game: Game, table?: object): string {
  const [scenario, steps] = [game.position.scenario.document, stepsOf(game)];
  return JSON.stringify({ save: 'h-hour', format: formatOf(scenario, steps, table), scenario, steps, table });
}

/** Throws an InputError about `subject`. */
export function parseSaveText(text: string, subject: string): unknown {
  refuseOverBytes(subject, text.length, LIMITS.saveBytes);
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new InputError(subject, [
      { path: '', message: `it is cut off, or is not JSON (${(error as Error).message})` },
    ]);
  }
}

/** Folds the stored events, and never judges the orders again. Throws an InputError. */
export function readSave(text: string): { game: Game; table: unknown } {
  const json = parseSaveText(text, SUBJECT);
  parseInput(markSchema, json, SUBJECT);
  parseInput(headerSchema, json, SUBJECT);
  refuseOverLimits(SUBJECT, json, LIMITS.saveBytes);
  parseInput(bodySchema, json, SUBJECT);
  // The steps are kept as written, so that saving again gives the same text.
  const { steps, table, scenario: document } = json as { steps: Step[]; table: unknown; scenario: unknown };
  for (const [index, step] of steps.entries()) parseInput(stepSchema, step, SUBJECT, ['steps', index]);
  const scenario = readPart(SUBJECT, 'scenario', () => parseScenario(document));
  const strays = stepIssues(scenario, steps);
  if (strays.length > 0) throw new InputError(SUBJECT, strays);

  let position = startingPosition(scenario);
  let history: History | null = null;
  for (const [index, step] of steps.entries()) {
    for (const event of step.events) {
      const message = whyOutOfStep(position, event);
      if (message) throw new InputError(SUBJECT, [{ path: `steps[${index}]`, message }]);
      position = apply(position, [event]);
    }
    history = followedBy(history, step);
  }
  const faults = positionIssues(position);
  if (faults.length > 0) throw new InputError(SUBJECT, faults);
  return { game: { position, history: history as History }, table };
}

/** For the referee's eyes: it holds both sides' secrets. */
export function saveGame(game: Game): string {
  return writeSave(game);
}

/** Throws an InputError. */
export function openGame(text: string): Game {
  return readSave(text).game;
}
