import type { UnitType } from '../scenario/schema.ts';
import type { Side } from '../scenario/vocabulary.ts';
import type { Size } from './recipe.ts';

type Figures = Omit<UnitType, 'id' | 'name' | 'side' | 'abilities'> & Partial<Pick<UnitType, 'abilities'>>;

const MAN = { class: 'I', defence: 8, move: 2 } as const;

/** Both sides have the same figures under their own names. */
const ROLES = {
  officer: [
    ['Officer', 'Leutnant'],
    { ...MAN, kind: 'weapons', attack: 8, range: 1, move: 1, abilities: ['commander'] },
  ],
  rifles: [['Rifles', 'Grenadiers'], { ...MAN, kind: 'infantry', attack: 8, range: 5 }],
  assault: [['Stens', 'MP 40s'], { ...MAN, kind: 'infantry', attack: 12, range: 2, picture: 'tommy-gunners' }],
  'machine-gun': [['Bren', 'MG 42'], { ...MAN, kind: 'weapons', attack: 16, range: 3 }],
  sniper: [['Sniper', 'Marksman'], { ...MAN, kind: 'weapons', attack: 8, range: 10, abilities: ['sniper'] }],
  medic: [['Medic', 'Orderly'], { ...MAN, kind: 'weapons', class: 'C', attack: 0, range: 0, abilities: ['medic'] }],
  'anti-tank': [['PIAT', 'Schreck'], { ...MAN, kind: 'weapons', class: 'A', attack: 16, range: 3 }],
  tank: [['Sherman', 'Panzer IV'], { kind: 'armour', class: 'H', attack: 16, range: 8, defence: 10, move: 3 }],
  carrier: [
    ['Carrier', 'Half-track'],
    { kind: 'armour', class: 'I', attack: 12, range: 3, defence: 6, move: 4, abilities: ['carrier'] },
  ],
} satisfies Record<string, [names: [allied: string, german: string], figures: Figures]>;

export type Role = keyof typeof ROLES;

const SECTION: readonly Role[] = ['rifles', 'machine-gun', 'rifles', 'medic', 'sniper', 'rifles'];

/** Without the officer, from the road outwards. */
export const RANKS: Record<Size, readonly Role[]> = {
  skirmish: SECTION,
  armour: ['tank', 'carrier', 'assault', 'anti-tank', 'assault', 'anti-tank', 'rifles', ...SECTION],
};

/** 18.13 */
export const REINFORCEMENTS: Record<Size, readonly Role[]> = {
  skirmish: ['rifles', 'rifles', 'rifles', 'machine-gun', 'medic', 'sniper'],
  armour: ['rifles', 'rifles', 'assault', 'machine-gun', 'anti-tank', 'sniper'],
};

export function typeIdOf(side: Side, role: Role): string {
  return `${side === 'allied' ? 'british' : 'german'}-${role}`;
}

export function typeOf(side: Side, role: Role): UnitType {
  const [[allied, german], figures] = ROLES[role];
  return { id: typeIdOf(side, role), name: side === 'allied' ? allied : german, side, abilities: [], ...figures };
}
