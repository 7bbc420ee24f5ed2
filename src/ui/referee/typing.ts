import { facesOf } from '../../game/throws.ts';

/** A d10 shows its 10 as 0, and a pair of them show 7 as 07 and 100 as 00. */
function spellingsOf(face: number, sides: number): string[] {
  const digits = String(face);
  if (sides <= 10) return [digits, digits.slice(-1)];
  return [digits, digits.padStart(2, '0').slice(-2)];
}

export interface Typed {
  /** The face that the digits spell as they stand. */
  readonly face: number | undefined;
  /** More digits could spell another. */
  readonly isOpen: boolean;
}

export function readDigits(digits: string, sides: number): Typed {
  const faces = facesOf(sides);
  return {
    face: faces.find((face) => spellingsOf(face, sides).includes(digits)),
    isOpen: faces.some((face) => spellingsOf(face, sides).some((it) => it !== digits && it.startsWith(digits))),
  };
}
