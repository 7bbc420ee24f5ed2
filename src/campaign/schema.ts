import * as z from 'zod';
import { GRADES, LIGHTS } from '../scenario/contacts-schema.ts';

const CAMPAIGN_FORMAT = 1;
const MOST_MISSIONS = 30;
const MOST_ATTEMPTS = 5;
const MOST_UNITS = 200;

/** 17.17, the least first. */
export const EXPERIENCES = ['green', 'line', 'veteran'] as const;
export type Experience = (typeof EXPERIENCES)[number];

const text = z.string().min(1);
const price = z.int().min(1).max(999);
const change = z.int().min(-99).max(99).default(0);
const effect = z.strictObject({ attack: change, defence: change });

const memberSchema = z.strictObject({
  id: text,
  /** The id that some mission gives it in place of `id`. */
  alias: z.array(text).default([]),
  experience: z.enum(EXPERIENCES).default('line'),
  /** Of its replacement, in place of the campaign's. */
  price: price.optional(),
});

const attemptSchema = z.strictObject({
  story: text.optional(),
  /** Throughout, in place of the mission's. */
  light: z.enum(LIGHTS).optional(),
  /** The grades of contact marker that are left off. */
  unmarked: z.array(z.enum(GRADES)).default([]),
  /** A call to the artillery needs so much less on the die. */
  betterCalls: z.int().min(0).max(5).default(0),
});

const missionSchema = z.strictObject({
  scenario: z.unknown().refine((it) => it !== undefined && it !== null, 'is missing'),
  date: text.optional(),
  story: text.optional(),
  won: text.optional(),
  lost: text.optional(),
  attempts: z.array(attemptSchema).min(1).max(MOST_ATTEMPTS, `takes at most ${MOST_ATTEMPTS} entries`).prefault([{}]),
});

export const campaignSchema = z.strictObject({
  campaign: z.literal('h-hour', 'a campaign file begins "campaign: h-hour"'),
  format: z
    .literal(CAMPAIGN_FORMAT, `this version reads campaign format ${CAMPAIGN_FORMAT} only`)
    .default(CAMPAIGN_FORMAT),
  name: text,
  summary: text.optional(),
  story: text.optional(),
  force: z.strictObject({
    name: text.default('The force'),
    /** 17.20: it is made up to so many units for nothing. */
    least: z.int().min(1).default(1),
    units: z.array(memberSchema).min(1).max(MOST_UNITS, `takes at most ${MOST_UNITS} entries`),
  }),
  experience: z
    .strictObject({
      green: effect.prefault({ attack: -1, defence: -1 }),
      veteran: effect.prefault({ attack: 1, defence: 1 }),
    })
    .prefault({}),
  prices: z
    .strictObject({ replacement: price.default(3), line: price.default(2), veteran: price.default(6) })
    .prefault({}),
  missions: z.array(missionSchema).min(1).max(MOST_MISSIONS, `takes at most ${MOST_MISSIONS} entries`),
  verdicts: z.array(z.strictObject({ wins: z.int().min(0), name: text, story: text.optional() })).min(1),
});

/** A campaign as written, with its defaults filled in. Its scenarios and references are not yet checked. */
export type CampaignDocument = z.output<typeof campaignSchema>;
export type Member = z.output<typeof memberSchema>;
export type Attempt = z.output<typeof attemptSchema>;
export type Verdict = CampaignDocument['verdicts'][number];
