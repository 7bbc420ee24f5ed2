import type { Scenario } from '../../scenario/scenario.ts';
import { PERSON } from '../../table/settings.ts';
import type { Table } from '../../table/table.ts';
import { newTable, USUAL_STANDING_ORDER } from '../session/seating.ts';
import { SHIPPED } from '../title/shipped.ts';

const shipped = (name: string): Scenario => SHIPPED.find((it) => it.name === name) as Scenario;

export const FIRST_WAVE = shipped('First Wave');

export const invitationTo = (name: string): string => `Play ${name}, with hints`;

/** What the lessons lead to: a shipped scenario as the Allies against a recruit, with hints and take-backs. */
export function firstGame(name: string): Table {
  const table = newTable(shipped(name), { allied: PERSON, german: 'recruit' }, USUAL_STANDING_ORDER);
  table.arrange((settings) => {
    settings.takeBacks = true;
    settings.hints = true;
  });
  return table;
}
