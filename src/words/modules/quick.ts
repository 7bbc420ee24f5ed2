import type { HexId } from '../../hex/id.ts';
import type { QuickEvent } from '../../modules/quick/facts.ts';
import type { QuickGame } from '../../scenario/quick-schema.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { type Foretellers, type Narrators, news } from '../telling.ts';
import { counted, listed, needsWords } from '../terms.ts';

export const GAME_NAMES: Record<QuickGame, string> = {
  annihilation: 'Annihilation',
  flag: 'Capture the Flag',
  crossroads: 'Hold the Crossroads',
  demolition: 'Demolition',
};

export function dumpName({ modules: { quick } }: Pick<Scenario, 'modules'>, hex: HexId): string {
  const isSupply = quick?.game === 'demolition' && Object.values(quick.bases ?? {}).includes(hex);
  return isSupply ? 'the supply dump' : `the fuel in ${hex}`;
}

export const QUICK_NARRATORS: Narrators<QuickEvent['type']> = {
  'initiative-rolled'({ die, side, first }, { scenario: { sides } }) {
    const rolled = `The ${sides[side]} side rolled ${die}`;
    if (first) return news(`${rolled}: the ${sides[first]} side goes first.`);
    return side === 'allied' ? `${rolled}.` : `${rolled} too, so both roll again.`;
  },
  ordered: () => null,
  'orders-set': () => null,
  'stores-set': () => null,
  'flag-taken': ({ side, unit }, { name, scenario }) => news(`${name(unit)} took the ${scenario.sides[side]} flag.`),
  'flag-dropped': ({ side, hex }, { scenario }) => news(`The ${scenario.sides[side]} flag fell in ${hex}.`),
  'flag-returned': ({ side, hex }, { scenario }) => news(`The ${scenario.sides[side]} flag went back to ${hex}.`),
  'crossroads-scored': ({ side, points }, { scenario }) =>
    news(`The ${scenario.sides[side]} side held the crossroads, and has ${counted(points, 'point')}.`),
  'dump-damaged'({ side, damage }, { scenario }) {
    const [dump, strength] = [`The ${scenario.sides[side]} supply dump`, scenario.modules.quick?.strength ?? 0];
    return news(damage >= strength ? `${dump} blew up.` : `${dump} had taken ${damage} damage of ${strength}.`);
  },
  'shot-at-dump': ({ unit, hex, needs, hit }, { name, scenario }) =>
    `${name(unit)} ${hit ? 'hit' : 'missed'} ${dumpName(scenario, hex)}${hit ? '' : `, needing ${needsWords(needs)}`}.`,
  'fuel-exploded': ({ hex }) => news(`The fuel in ${hex} exploded.`),
  'barrage-called': ({ unit, hex }, { name }) => news(`${name(unit)} called the barrage on ${hex}.`),
  'barrage-aimed': ({ onTarget }) => `The shells were ${onTarget ? 'on target' : 'one hex off'}.`,
  'barrage-burst': ({ hex, hexes }) =>
    `They burst in ${hex}${hexes.length > 0 ? `, and caught ${listed(hexes)}` : ''}.`,
  'shelter-tried': ({ unit, needs, sheltered }, { name }) =>
    `${name(unit)} ${sheltered ? 'found shelter, and took one hit fewer' : `found no shelter, needing ${needsWords(needs)}`}.`,
  'kit-used': ({ unit, hex }, { name }) => news(`${name(unit)} used the aid kit in ${hex}.`),
  healed: ({ unit, by }, { name }) => news(`${name(by)} healed ${name(unit)}.`),
  'broke-through': ({ unit }, { name }) => news(`${name(unit)} reached the far edge, and earned a reinforcement.`),
  'reinforcement-rolled': ({ face, sides, unitType }, { scenario }) =>
    `Reinforcements, ${face} on a d${sides}: ${scenario.unitTypes.find(({ id }) => id === unitType)?.name ?? unitType}.`,
};

export const QUICK_FORETELLERS: Foretellers<QuickEvent['type']> = {
  'initiative-rolled': ({ side }, { scenario }) => [
    `The ${scenario.sides[side]} side will roll for the initiative.`,
    'The higher die moves first, and a tie is rolled again.',
  ],
  'shot-at-dump': ({ unit, hex, needs }, { names, scenario }) => [
    `A die says whether ${names(unit)} will hit ${dumpName(scenario, hex)}.`,
    `It needs ${needsWords(needs)}.`,
  ],
  'barrage-called': ({ unit, hex }, { names }) => [
    `${names(unit)} will call the barrage on ${hex}.`,
    'Each side has one, which reaches four hexes over any cover.',
  ],
  'barrage-aimed': ({ hex }) => [
    `A die says whether the barrage finds ${hex}.`,
    'It needs 4 or more, or strays a hex.',
  ],
  'barrage-burst': ({ hex }) => [
    `A die says which hexes round ${hex} are caught.`,
    'The hex itself takes two hits, and three of its neighbours one each.',
  ],
  'shelter-tried': ({ unit, needs }, { names }) => [
    `A die says whether ${names(unit)} will find shelter.`,
    `On ${needsWords(needs)}, its cover takes one hit off the blast.`,
  ],
  healed: ({ unit, by }, { names }) => [
    `${names(by)} will heal ${names(unit)}.`,
    'In a quick battle, only a medic or an aid kit ends a dispersal.',
  ],
  'reinforcement-rolled': () => [
    'A die says who will join.',
    'Each unit that reaches the far edge earns one newcomer.',
  ],
  ordered: null,
  'orders-set': null,
  'stores-set': null,
  'flag-taken': null,
  'flag-dropped': null,
  'flag-returned': null,
  'crossroads-scored': null,
  'dump-damaged': null,
  'fuel-exploded': null,
  'kit-used': null,
  'broke-through': null,
};
