import type { HexId } from '../../hex/id.ts';
import { HEADINGS, type Mission } from '../../scenario/contacts-schema.ts';
import type { Modules } from '../../scenario/module-schema.ts';
import type { QuickRules } from '../../scenario/quick-schema.ts';
import { SIDES } from '../../scenario/vocabulary.ts';
import { contactSprite, foxholesSprite, threatSprite } from '../counters/contacts.ts';
import type { Sprite } from '../counters/sprite.ts';
import { fuelSprite, supplySprite } from './quick/dumps.ts';
import { cairnSprite, flagSprite, kitSprite } from './quick/signs.ts';

type Draw = (zoom: number, pixelRatio: number) => Sprite;

export interface Sign {
  readonly hex: HexId;
  /** It moves or goes in play, so on paper it is a counter. */
  readonly isLoose: boolean;
  readonly draw: Draw;
}

const fixed = (hexes: readonly HexId[], draw: Draw): Sign[] => hexes.map((hex) => ({ hex, isLoose: false, draw }));
const loose = (hexes: readonly HexId[], draw: Draw): Sign[] => hexes.map((hex) => ({ hex, isLoose: true, draw }));

/** A hex of the timetable shows its first attack. */
function missionSigns({ heading, foxholes, timetable, markers }: Mission): Sign[] {
  const degrees = 90 * (HEADINGS.indexOf(heading) - 1);
  const attacks = timetable
    .flatMap(({ turns, grade, hexes }) => hexes.map((hex) => ({ hex, grade, turn: Math.min(...turns) })))
    .sort((a, b) => b.turn - a.turn);
  return [
    ...fixed(foxholes, foxholesSprite),
    ...[...new Map(attacks.map((it) => [it.hex, it])).values()].flatMap(({ hex, grade, turn }) =>
      fixed([hex], (...sharp) => threatSprite({ grade, turn, isNear: false, degrees }, ...sharp)),
    ),
    ...markers.flatMap(({ grade, hexes }) => loose(hexes, (...sharp) => contactSprite(grade, ...sharp))),
  ];
}

function battleSigns({ game, bases, strength, fuel, kits }: QuickRules): Sign[] {
  const based = SIDES.flatMap((side) => {
    const hexes = bases ? [bases[side]] : [];
    if (game === 'flag')
      return [...fixed(hexes, cairnSprite), ...loose(hexes, (...sharp) => flagSprite(side, ...sharp))];
    return game === 'demolition'
      ? fixed(hexes, (...sharp) => supplySprite({ side, damage: 0, strength }, ...sharp))
      : [];
  });
  return [...loose(kits, kitSprite), ...loose(fuel, fuelSprite), ...based];
}

/** What a mission or a quick battle has on the map before play, for the editor and for print. A draft's may be off it. */
export function startingSigns({ contacts, quick }: Modules): Sign[] {
  return [...(contacts ? missionSigns(contacts) : []), ...(quick ? battleSigns(quick) : [])];
}

/** 18.7 */
export function centreHexes({ quick }: Modules): readonly HexId[] {
  return quick?.game === 'crossroads' ? quick.centre : [];
}
