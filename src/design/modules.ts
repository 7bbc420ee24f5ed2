import { modulesSchema } from '../scenario/module-schema.ts';
import type { Side } from '../scenario/vocabulary.ts';
import type { Editable } from './design.ts';
import { freshName, provisionalId } from './ids.ts';

/** 15.1: the night brings fog of war with it. */
export function setNight({ modules }: Editable, isOn: boolean): void {
  Object.assign(modules, isOn ? modulesSchema.parse({ fog: {}, recon: {} }) : { recon: undefined });
}

export function setFog({ modules }: Editable, isOn: boolean): void {
  Object.assign(modules, isOn ? { fog: {} } : { fog: undefined, recon: undefined });
}

/** 16.10. It switches the bag on. */
export function addBattery({ modules }: Editable, side: Side): void {
  modules.bag ??= { batteries: [] };
  const { batteries } = modules.bag;
  const [id, name] = [provisionalId(batteries), freshName(batteries, 'Battery')];
  batteries.push({ id, name, side, kind: 'mortars', attack: 12, rounds: 2 });
}
