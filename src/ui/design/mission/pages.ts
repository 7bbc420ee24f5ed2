import { LOOK } from '../../../design/tools.ts';
import type { Attention, MissionPage } from '../editing.ts';

/** Any other field is on the first page. */
const FIELDS: Partial<Record<MissionPage, readonly string[]>> = {
  tables: ['tables', 'direction', 'headquarters'],
  packages: ['packages', 'mix', 'routes', 'priorities'],
  support: ['support', 'ammunition', 'bangalores', 'visibility'],
};

/** What brings a field of the mission into view, such as `tables.2.rows.0.roll`. */
export function leadingTo(field: string): Pick<Attention, 'part' | 'page' | 'opened' | 'wanted' | 'tool'> {
  const [list = '', index] = field.split('.');
  const page = (Object.keys(FIELDS) as MissionPage[]).find((it) => FIELDS[it]?.includes(list)) ?? 'contacts';
  return { part: 'mission', page, opened: `${list}.${index}`, wanted: { field }, tool: LOOK };
}
