import type { Modules } from '../scenario/module-schema.ts';
import { GAME_NAMES } from '../words/modules/quick.ts';
import { counted } from '../words/terms.ts';

const CROSSINGS = { banks: 'bocage with banks', tested: 'bocage with tested hedges' };

/** To end a sentence: ", under fog of war and the bag", or nothing. */
export function underModules({ fog, bocage, recon, bag, contacts, quick }: Modules): string {
  const names = [
    fog && 'fog of war',
    bocage && CROSSINGS[bocage.crossing],
    recon && 'night reconnaissance',
    bag && 'the bag',
    contacts && `contacts from ${counted(contacts.tables.length, 'table')}`,
    quick && `the quick battle rules for ${GAME_NAMES[quick.game]}`,
  ].filter((name) => name !== undefined);
  return names.length > 0 ? `, under ${new Intl.ListFormat('en-GB').format(names)}` : '';
}
