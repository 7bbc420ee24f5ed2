import * as z from 'zod';
import { LEVELS, type Level } from '../ai/levels.ts';
import { openGame, parseSaveText } from '../game/save.ts';
import { InputError, parseInput, readPart } from '../scenario/input-error.ts';
import { LIMITS, refuseOverLimits } from '../scenario/limits.ts';
import { parseShape } from '../scenario/shape.ts';
import { parseCampaign } from './campaign.ts';
import { entrySchema } from './journal.ts';
import { newProgress, type Progress, presentMission, withEntry } from './progress.ts';

const MARK = 'h-hour-campaign';
const FORMAT = 1;
export const SAVE_FAULT = 'The campaign cannot be opened';

const NOT_A_SAVE = 'this is not the save of an H-Hour campaign';
const markSchema = z.object({ save: z.literal(MARK, NOT_A_SAVE) }, NOT_A_SAVE);

const headerSchema = z.object({
  format: z.int('should be a whole number').refine((format) => format === FORMAT, {
    error: ({ input }) =>
      `this version reads campaign save format ${FORMAT}, not ${input}${Number(input) > FORMAT ? '. It was made by a newer H-Hour; update to open it' : ''}`,
  }),
});

const saveSchema = z.strictObject({
  ...markSchema.shape,
  ...headerSchema.shape,
  level: z.enum(LEVELS),
  journal: z.array(entrySchema),
  campaign: z.unknown(),
  game: z.unknown().optional(),
});

export interface CampaignSave {
  readonly progress: Progress;
  /** The computer's, as the Germans. */
  readonly level: Level;
  /** The save of the mission under way. */
  readonly game?: string;
}

export function writeCampaignSave({ progress: { journal, campaign }, level, game }: CampaignSave): string {
  const body = { level, journal, campaign: campaign.document, game: game && JSON.parse(game) };
  return JSON.stringify({ save: MARK, format: FORMAT, ...body });
}

function checkedGame(progress: Progress, game: unknown): string {
  const text = JSON.stringify(game);
  const { name } = readPart(SAVE_FAULT, 'game', () => openGame(text)).position.scenario;
  const wanted = progress.isUnderWay && presentMission(progress)?.scenario.name;
  if (name === wanted) return text;
  const message = `it is a game of ${name}, but ${wanted || 'no mission'} is under way`;
  throw new InputError(SAVE_FAULT, [{ path: 'game', message }]);
}

/** Throws an InputError. */
export function readCampaignSave(text: string): CampaignSave {
  const json = parseSaveText(text, SAVE_FAULT);
  parseInput(markSchema, json, SAVE_FAULT);
  parseInput(headerSchema, json, SAVE_FAULT);
  refuseOverLimits(SAVE_FAULT, json, LIMITS.saveBytes);
  const { level, journal, campaign, game } = parseShape(saveSchema, json, SAVE_FAULT);
  const progress = journal.reduce(
    (sofar, entry, index) => readPart(SAVE_FAULT, `journal[${index}]`, () => withEntry(sofar, entry)),
    newProgress(readPart(SAVE_FAULT, 'campaign', () => parseCampaign(campaign))),
  );
  return { progress, level, ...(game !== undefined && { game: checkedGame(progress, game) }) };
}
