import { InputError } from '../../scenario/input-error.ts';
import { LIMITS, refuseOverBytes } from '../../scenario/limits.ts';
import { decodeText } from '../../scenario/text.ts';

/** The text of a file that was handed over, of at most a save's size. Rejects with an InputError. */
export async function textIn(file: File): Promise<string> {
  const subject = `${file.name} cannot be read`;
  refuseOverBytes(subject, file.size, LIMITS.saveBytes);
  const bytes = await file.arrayBuffer().catch(({ message }: Error) => {
    throw new InputError(subject, [{ path: '', message }]);
  });
  return decodeText(new Uint8Array(bytes));
}
