export const SIDES = ['allied', 'german'] as const;
export type Side = (typeof SIDES)[number];

export function enemyOf(side: Side): Side {
  return side === 'allied' ? 'german' : 'allied';
}

/** 3.2 */
export const TURN_PHASES = [
  'german.fire',
  'german.movement',
  'german.assault',
  'allied.fire',
  'allied.landing',
  'allied.movement',
  'allied.staging',
  'allied.assault',
] as const;
/** 3.7; the historical set-up has only the last (3.1). */
export const SETUP_PHASES = ['german.works', 'allied.planning', 'german.setup'] as const;
/** 15.1, 16.2, 18.2 and 18.3 */
const MODULE_PHASES = [
  'allied.patrol',
  'bag.draw',
  'german.activation',
  'allied.activation',
  'quick.initiative',
  'german.orders',
  'allied.orders',
] as const;
export const PHASES = [...SETUP_PHASES, ...TURN_PHASES, ...MODULE_PHASES] as const;
export type Phase = (typeof PHASES)[number];

export function sideOf(phase: Phase): Side {
  return phase.startsWith('allied') ? 'allied' : 'german';
}

/** The dice have it to themselves. */
export function isSideless(phase: Phase): boolean {
  return phase === 'bag.draw' || phase === 'quick.initiative';
}

/** How a map is painted. It changes no rule. */
export const MATS = ['grass', 'snow', 'desert'] as const;
export type Mat = (typeof MATS)[number];

export const TERRAIN_SYMBOLS = {
  '~': 'sea',
  b: 'beach',
  '^': 'bluff',
  '.': 'clear',
  w: 'woods',
  t: 'town',
  s: 'stream',
  m: 'marsh',
} as const;
export type Terrain = (typeof TERRAIN_SYMBOLS)[keyof typeof TERRAIN_SYMBOLS];

export const SYMBOL_OF: ReadonlyMap<string, string> = new Map(
  Object.entries(TERRAIN_SYMBOLS).map(([symbol, terrain]) => [terrain, symbol]),
);

/** 2.1 */
export const KINDS = ['infantry', 'engineer', 'weapons', 'gun', 'armour', 'truck'] as const;
export type Kind = (typeof KINDS)[number];

export function isFoot(kind: Kind): boolean {
  return kind === 'infantry' || kind === 'engineer' || kind === 'weapons';
}

export function isVehicle(kind: Kind): boolean {
  return kind === 'armour' || kind === 'truck';
}

export const WEAPON_CLASSES = ['A', 'H', '(H)', 'M', 'I', 'C'] as const;
export type WeaponClass = (typeof WEAPON_CLASSES)[number];

export const ABILITIES = [
  'long-range',
  'carrier',
  'heavy',
  'dd',
  'flail',
  'avre',
  'bridgelayer',
  'bobbin',
  'patrol',
  'elite',
  'commander',
  'sniper',
  'medic',
] as const;
export type Ability = (typeof ABILITIES)[number];

/** 14.4: armour other than a carrier. */
export function isTank({ kind, abilities }: { kind: Kind; abilities: readonly Ability[] }): boolean {
  return kind === 'armour' && !abilities.includes('carrier');
}

export const MARKER_KINDS = ['mines', 'block', 'trench', 'fort', 'wreck', 'bridge', 'carpet'] as const;
export type MarkerKind = (typeof MARKER_KINDS)[number];

/** 3.7: the markers that the Germans place. */
export const WORK_KINDS = ['fort', 'mines', 'block', 'trench'] as const;
export type WorkKind = (typeof WORK_KINDS)[number];

export function isWork(kind: MarkerKind): kind is WorkKind {
  return WORK_KINDS.some((work) => work === kind);
}

/** 3.8 */
export type ObstacleKind = Exclude<WorkKind, 'fort'>;

export function isObstacle(kind: MarkerKind): kind is ObstacleKind {
  return kind !== 'fort' && isWork(kind);
}

/** 6.5, worst odds first. */
export const COLUMNS = ['1-4', '1-3', '1-2', '1-1', '2-1', '3-1', '4-1'] as const;
export type Column = (typeof COLUMNS)[number];

export const COMBAT_RESULTS = ['-', 'D', 'DD', 'X'] as const;
export type CombatResult = (typeof COMBAT_RESULTS)[number];

/** 12.2, narrowest win first. */
export const VICTORY_LEVELS = ['marginal', 'tactical', 'decisive'] as const;

export function isSetupPhase(phase: Phase): boolean {
  return SETUP_PHASES.some((it) => it === phase);
}
