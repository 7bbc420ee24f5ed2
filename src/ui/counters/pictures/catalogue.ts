import type { UnitType } from '../../../scenario/schema.ts';
import { type Ability, isFoot } from '../../../scenario/vocabulary.ts';
import { CHURCHILLS } from './churchills.ts';
import { DESTROYERS } from './destroyers.ts';
import { GUNS } from './guns.ts';
import { SHERMANS } from './shermans.ts';
import { SOLDIERS } from './soldiers.ts';
import { TANKS } from './tanks.ts';
import { TRANSPORT } from './transport.ts';
import symbols from './unit-symbols.json';

export const DRAWINGS = { ...SHERMANS, ...CHURCHILLS, ...TANKS, ...DESTROYERS, ...TRANSPORT, ...GUNS, ...SOLDIERS };

export type SymbolName = keyof typeof symbols.icons;
export type PictureName = SymbolName | keyof typeof DRAWINGS;

export function isSymbol(name: string): name is SymbolName {
  return Object.hasOwn(symbols.icons, name);
}

function isPicture(name: string): name is PictureName {
  return isSymbol(name) || Object.hasOwn(DRAWINGS, name);
}

const SPECIALISTS: Partial<Record<Ability, PictureName>> = {
  commander: 'captain',
  sniper: 'sniper',
  patrol: 'patrol',
  medic: 'medic',
};

/** The picture that a type names, or else the nearest to what it is. */
export function pictureOf(type: UnitType): PictureName {
  if (type.picture && isPicture(type.picture)) return type.picture;
  const [specialist] = type.abilities.flatMap((ability) => SPECIALISTS[ability] ?? []);
  if (specialist && isFoot(type.kind)) return specialist;
  switch (type.kind) {
    case 'infantry':
    case 'engineer':
    case 'truck':
      return type.kind;
    case 'weapons':
      if (type.class === 'A') return 'bazooka';
      return type.class === 'M' ? 'mortar' : 'machine-gun';
    case 'gun':
      return gunLike(type);
    case 'armour':
      return armourLike(type);
  }
}

function gunLike(type: UnitType): PictureName {
  if (type.class === 'M') return 'heavy-mortar';
  if (type.class === '(H)') return 'howitzer';
  if (type.class !== 'A') return 'flak';
  return type.abilities.includes('heavy') ? 'eighty-eight' : 'anti-tank';
}

const FUNNIES: Partial<Record<Ability, PictureName>> = {
  dd: 'sherman-dd',
  flail: 'crab',
  avre: 'avre',
  bridgelayer: 'bridgelayer',
  bobbin: 'bobbin',
};

function armourLike(type: UnitType): PictureName {
  const [funny] = type.abilities.flatMap((ability) => FUNNIES[ability] ?? []);
  if (funny) return funny;
  const allied = type.side === 'allied';
  if (type.abilities.includes('carrier')) return allied ? 'bren-carrier' : 'half-track';
  if (type.class === '(H)') return allied ? 'sexton' : 'marder';
  return allied ? 'sherman' : 'panzer-iv';
}
