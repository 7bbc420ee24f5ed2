import type { Scenario } from '../../scenario/scenario.ts';
import { PERSON } from '../../table/settings.ts';
import type { Table } from '../../table/table.ts';
import { newTable, USUAL_STANDING_ORDER } from '../session/seating.ts';
import { SHIPPED } from '../title/shipped.ts';

export const FIRST_WAVE = SHIPPED.find(({ name }) => name === 'First Wave') as Scenario;

/** What the lessons lead to: First Wave as the British against a recruit, with hints and take-backs. */
export function firstGame(): Table {
  const table = newTable(FIRST_WAVE, { allied: PERSON, german: 'recruit' }, USUAL_STANDING_ORDER);
  table.arrange((settings) => {
    settings.takeBacks = true;
    settings.hints = true;
  });
  return table;
}
