import * as z from 'zod';
import { MODULE_PROCEDURES } from '../modules/facts.ts';
import { attackSchema } from './attack.ts';
import { hex, procedure, side, unit } from './shapes.ts';

/** Something under way that interrupts its phase. The machine in src/sequence runs each kind. */
export const procedureSchema = z.discriminatedUnion('kind', [
  procedure('move', { unit, path: z.array(hex) }),
  procedure('opportunity', { unit }),
  procedure('attack', { attack: attackSchema }),
  procedure('boat', { attack: attackSchema }),
  procedure('landing', { unit, hex }),
  procedure('plots', { side }),
  // Naval fire has points and no units.
  procedure('shelling', { side, hex, units: z.array(unit), points: z.number().nullable() }),
  procedure('clearing', { unit, hex, marker: z.enum(['mines', 'block']) }),
  ...MODULE_PROCEDURES,
]);

export type Procedure = z.output<typeof procedureSchema>;
export type ProcedureOf<Kind extends Procedure['kind']> = Extract<Procedure, { kind: Kind }>;
