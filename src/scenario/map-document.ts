import { Board } from './board.ts';
import { InputError } from './input-error.ts';
import { LIMITS, refuseOverLimits } from './limits.ts';
import { type MapDocument, mapSchema } from './schema.ts';
import { parseShape } from './shape.ts';

export const MAP_FAULT = 'The map cannot be used';

/** Reads a map that stands alone, so that its issues' paths do not begin with `map`. Throws an InputError. */
export function parseMap(document: unknown): MapDocument {
  refuseOverLimits(MAP_FAULT, document, LIMITS.fileBytes);
  const map = parseShape(mapSchema, document, MAP_FAULT);
  try {
    new Board(map);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      MAP_FAULT,
      error.issues.map(({ path, message }) => ({ path: path.replace(/^map\./, ''), message })),
    );
  }
  return map;
}
