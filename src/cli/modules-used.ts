import type { Modules } from '../scenario/module-schema.ts';

const CROSSINGS = { banks: 'bocage with banks', tested: 'bocage with tested hedges' };

/** To end a sentence: ", under fog of war and the bag", or nothing. */
export function underModules({ fog, bocage, recon, bag }: Modules): string {
  const names = [
    fog && 'fog of war',
    bocage && CROSSINGS[bocage.crossing],
    recon && 'night reconnaissance',
    bag && 'the bag',
  ].filter((name) => name !== undefined);
  return names.length > 0 ? `, under ${new Intl.ListFormat('en-GB').format(names)}` : '';
}
