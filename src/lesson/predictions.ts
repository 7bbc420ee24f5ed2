import { USUAL_SIDES } from '../game/throws.ts';
import { modifierOf } from '../rules/attack.ts';
import type { Position } from '../rules/state.ts';
import { outcomesOf, type Question, questionIn } from '../words/faces.ts';
import { counted, either, figure, signed } from '../words/terms.ts';
import type { Choice, Throw } from './schema.ts';

export interface Prediction {
  readonly question: string;
  readonly choices: readonly Choice[];
}

const facesText = (faces: readonly number[]): string => `a ${either(faces.map(String))}`;

function howToRead({ attack }: Question, face: number): string {
  if (!attack) return ` What does that leave for a ${face}?`;
  const modifier = modifierOf(attack);
  const sum =
    modifier === 0 ? '' : `Here the die takes ${signed(modifier)}, so a ${face} counts as ${figure(face + modifier)}. `;
  return ` ${sum}Go down the ${attack.column} column to row ${figure(face + modifier)}.`;
}

/** What to ask before the die that a position awaits. The rules supply the answer. Null if every face is alike. */
export function predictionIn(position: Position, predict: Throw['predict']): Prediction | null {
  const asked = predict && questionIn(position);
  if (!asked) return null;
  const outcomes = outcomesOf(asked);
  if (outcomes.length < 2 || Number(predict) > asked.sides) return null;
  const all = asked.sides === USUAL_SIDES ? 'six' : asked.sides;
  if (predict === 'likeliest') {
    const most = Math.max(...outcomes.map(({ faces }) => faces.length));
    const choices = outcomes.map(({ meaning: text, faces }) => {
      const [right, share] = [faces.length === most, `${counted(faces.length, 'face')} of the ${all}`];
      const reply = right
        ? `Right, on ${share}: **${text}**. Now see what the die does.`
        : `That needs ${facesText(faces)}: only ${share}.`;
      return { text, right, reply };
    });
    return { question: 'Before you roll: which is likeliest?', choices };
  }
  const choices = outcomes.map(({ meaning: text, faces }) => {
    const right = faces.includes(predict);
    const reply = right
      ? `Right. On ${facesText(faces)}: **${text}**. Now see what the die does.`
      : `That needs ${facesText(faces)}.${howToRead(asked, predict)}`;
    return { text, right, reply };
  });
  return { question: `Before you roll: what would a ${predict} bring?`, choices };
}
