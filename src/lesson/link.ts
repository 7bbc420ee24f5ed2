import { InputError } from '../scenario/input-error.ts';
import { LIMITS, refuseOverBytes } from '../scenario/limits.ts';

const SUBJECT = 'The link cannot be opened';

/** A lesson's text, deflated and in base64url, for the part of an address that is never sent to a server. */
export async function packed(text: string): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Rejects with an InputError. */
export async function unpacked(code: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      size += chunk.length;
      if (size > LIMITS.saveBytes) onward.terminate();
      else onward.enqueue(chunk);
    },
  });
  let text: string;
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (it) => it.charCodeAt(0));
    text = await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
    ).text();
  } catch {
    throw new InputError(SUBJECT, [
      { path: '', message: 'it has been cut short or altered. Ask for the lesson as a file' },
    ]);
  }
  refuseOverBytes(SUBJECT, size, LIMITS.saveBytes);
  return text;
}
