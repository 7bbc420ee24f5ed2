import { facesOf, USUAL_SIDES } from '../game/throws.ts';
import type { HexId } from '../hex/id.ts';
import type { Attack } from '../rules/attack.ts';
import { ALONG_THE_LINE, struckBoat } from '../rules/boats.ts';
import { resultOf } from '../rules/combat.ts';
import { DIRECTIONS, type Die } from '../rules/dice.ts';
import { DRIFT, driftedHex, sinks } from '../rules/landing.ts';
import { markerIn, unitOf } from '../rules/lookup.ts';
import { clears } from '../rules/obstacles.ts';
import { fallOf, strayedHex } from '../rules/shelling.ts';
import type { Position } from '../rules/state.ts';
import type { CombatResult } from '../scenario/vocabulary.ts';
import { MANNER_WORDS } from './arithmetic.ts';
import { moduleQuestionIn } from './modules/faces.ts';
import { FALLS } from './narrate.ts';
import { capitalised, listed } from './terms.ts';

/** What a die is being rolled for, and what each face would mean. */
export interface Asked<Face extends number = Die> {
  readonly title: string;
  readonly rule: string;
  /** If the die is read on the results table. */
  readonly attack?: Attack;
  /** If it is one of several: those already rolled, how many there are in all, and what they are rolled for. */
  readonly among?: { readonly dice: readonly Die[]; readonly count: number; readonly need: string };
  /** Six, unless given. */
  readonly sides?: number;
  meaningOf(face: Face): string;
}

export interface Question extends Asked<number> {
  readonly sides: number;
}

/** Each thing that a die can mean, with the faces that bring it. */
export function outcomesOf({ sides, meaningOf }: Question): { meaning: string; faces: number[] }[] {
  const outcomes = new Map<string, number[]>();
  for (const face of facesOf(sides)) {
    const meaning = meaningOf(face);
    outcomes.set(meaning, [...(outcomes.get(meaning) ?? []), face]);
  }
  return [...outcomes].map(([meaning, faces]) => ({ meaning, faces }));
}

/** "1–3, 7, 8" */
export function facesText(faces: readonly number[]): string {
  const lasts = faces.filter((face) => !faces.includes(face + 1));
  return faces
    .filter((face) => !faces.includes(face - 1))
    .map((first, run) => {
      const last = lasts[run] as number;
      return first === last ? first : `${first}${last > first + 1 ? '–' : ', '}${last}`;
    })
    .join(', ');
}

function resultWords(position: Position, { targets }: Attack, result: CombatResult): string {
  if (result === '-') return 'No effect';
  const shaken = targets.filter((id) => unitOf(position, id).dispersed).length;
  if (result === 'X' || (result === 'DD' && shaken === targets.length)) return `${result}: eliminated`;
  if (result === 'DD' && shaken > 0) return 'DD: dispersed, or eliminated if already so';
  return `${result}: ${shaken === targets.length ? 'still dispersed' : 'dispersed'}`;
}

export function driftWords(places: number): string {
  return places === 0 ? 'As aimed' : `${Math.abs(places) === 1 ? 'One' : 'Two'} ${places < 0 ? 'west' : 'east'}`;
}

function strayQuestion({ scenario: { board } }: Position, from: HexId): Asked {
  return {
    title: 'Which way do the shells stray?',
    rule: '1.4',
    meaningOf: (die) => `${capitalised(DIRECTIONS[die - 1] ?? '')}: ${strayedHex(board, from, die) ?? 'off the map'}`,
  };
}

function askedIn(position: Position): Asked | null {
  const { board, resultsTable } = position.scenario;
  const name = (id: string): string => unitOf(position, id).name;
  const [top] = position.state.pending;
  switch (top?.kind) {
    case 'attack':
      return {
        title: `${MANNER_WORDS[top.attack.manner]} on ${listed(top.attack.targets.map(name))}`,
        rule: top.attack.manner === 'mines' ? '9.1' : '6.5',
        attack: top.attack,
        meaningOf: (die) => resultWords(position, top.attack, resultOf(resultsTable, top.attack, die)),
      };
    case 'boat':
      return {
        title: 'Which boat does the shot find?',
        rule: '8.3',
        meaningOf(die) {
          const [declared = ''] = top.attack.targets;
          const { id } = struckBoat(position, declared, die);
          return id === declared
            ? `${name(id)}, as aimed`
            : `${name(id)}, to the ${ALONG_THE_LINE[die] < 0 ? 'west' : 'east'}`;
        },
      };
    case 'landing':
      if (top.step === 'swim') {
        return {
          title: `Will ${name(top.unit)} stay afloat?`,
          rule: '8.5',
          meaningOf: (die) => (sinks(die) ? 'It sinks' : 'It swims in'),
        };
      }
      return {
        title: `Where will ${name(top.unit)} come in?`,
        rule: '8.6',
        meaningOf(die) {
          const hex = driftedHex(board.shoreline, top.hex, die);
          return `${driftWords(DRIFT[die])}: ${hex}${markerIn(position, hex, 'block') ? ', on the block' : ''}`;
        },
      };
    case 'shelling':
      if (top.step === 'direction') return strayQuestion(position, top.hex);
      return {
        title: `Do the shells find ${top.hex}?`,
        rule: top.points === null ? '7.3' : '7.7',
        meaningOf: (die) => capitalised(FALLS[fallOf(top.points !== null, die)]),
      };
    case 'clearing':
      return {
        title: `Will ${name(top.unit)} clear the ${top.marker}?`,
        rule: '9.3',
        meaningOf: (die) => (clears(die) ? 'Cleared' : 'Not this time'),
      };
    case 'salvo':
      return top.step === 'direction' ? strayQuestion(position, top.hex) : moduleQuestionIn(position);
    default:
      return moduleQuestionIn(position);
  }
}

/** The question put by a position that is waiting for a die. */
export function questionIn(position: Position): Question | null {
  const asked = askedIn(position);
  return asked && { sides: USUAL_SIDES, ...asked };
}
