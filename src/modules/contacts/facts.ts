import * as z from 'zod';
import type { HexId } from '../../hex/id.ts';
import { dieSchema as die } from '../../rules/dice.ts';
import { event, hex, order, procedure, side, unit } from '../../rules/shapes.ts';
import {
  GRADES,
  type Grade,
  HEADQUARTERS_EVENTS,
  type HeadquartersEvent,
  LIGHTS,
  type Light,
  WEATHERS,
  type Weather,
} from '../../scenario/contacts-schema.ts';

export interface ContactMarker {
  readonly hex: HexId;
  readonly grade: Grade;
  readonly table: string;
}

export interface Contacts {
  readonly markers: readonly ContactMarker[];
  /** 17.6: this turn's events. */
  readonly inForce: readonly HeadquartersEvent[];
  /** 17.8: in the order of the scenario's. */
  readonly support: readonly { readonly id: string; readonly missions: number; readonly isBusy: boolean }[];
  readonly callsMade: number;
  readonly light: Light;
  readonly weather: Weather;
  readonly isRaining: boolean;
  /** Each with the turn in which it was laid. */
  readonly smoke: readonly { readonly hex: HexId; readonly turn: number }[];
  readonly flares: readonly HexId[];
  readonly foxholes: readonly HexId[];
  readonly bangalores: number;
}

const grade = z.enum(GRADES);
const table = z.string();
const battery = z.string();
const parcel = z.string();

export const CONTACTS_EVENTS = [
  // `hex` is the marker's.
  event('contact-made', { unit, hex, grade }),
  event('contact-placed', { hex, grade, table }),
  event('contact-removed', { hex }),
  event('attack-due', { hex, grade }),
  event('table-rolled', {
    table,
    sides: z.int().min(2),
    face: z.int().min(1),
    result: z.string(),
    hex: hex.nullable(),
  }),
  // Some of its units found no counter in the mix, or no place.
  event('package-short', { package: parcel, missing: z.int().min(1) }),
  // `ends` marks rain that stops.
  event('headquarters-event', { side, happening: z.enum(HEADQUARTERS_EVENTS), ends: z.literal(true).optional() }),
  event('fell-back', { unit, hex }),
  event('left-the-field', { unit, hex }),
  event('rearmed', { unit, rounds: z.int().min(0) }),
  event('fire-called', { battery, hex, isHandOff: z.boolean() }),
  event('call-rolled', { die, battery, hex, needs: die, answered: z.boolean() }),
  event('visibility-changed', { light: z.enum(LIGHTS), weather: z.enum(WEATHERS) }),
  event('smoke-laid', { hex }),
  event('smoke-lifted', { hex }),
  event('flare-lit', { hex }),
  event('flare-died', { hex }),
  event('foxholes-set', { hex, areDug: z.boolean() }),
  event('breach-tried', { die, unit, hexside: z.string(), needs: die, breached: z.boolean(), isSpent: z.boolean() }),
  event('marking-tried', { die, unit, hex, needs: die, marked: z.boolean() }),
] as const;

/** `hex` is a neighbour: the one beyond the wire, or the one with the mines. A fire mission is a `barrage`. */
export const CONTACTS_ORDERS = [order('breach', { unit, hex }), order('mark', { unit, hex })] as const;

export const CONTACTS_PROCEDURES = [
  // `side` is the one whose headquarters rolls. With a `package`, the table gives its direction from `hex`.
  procedure('table', { table, side, hex: hex.nullable(), package: parcel.optional() }),
  procedure('call', { battery, hex }),
  procedure('breach', { unit, hex }),
  procedure('marking', { unit, hex }),
] as const;

export type ContactsEvent = z.output<(typeof CONTACTS_EVENTS)[number]>;
