import type { Dispatch } from '../../night/dispatch.ts';
import type { Night } from '../../night/night.ts';
import { Link } from '../night/link.ts';

/** A projector says `hello` to be sent everything, and a console `farewell` when it leaves its game. */
type Signal = Dispatch | 'hello' | 'farewell';

const channelOf = (console: string): BroadcastChannel => new BroadcastChannel(`h-hour.projector.${console}`);

/** From a projector's window to the console in another window of the same browser. */
export class WindowLink extends Link {
  constructor(console: string) {
    super();
    const channel = channelOf(console);
    channel.onmessage = ({ data }: MessageEvent<Signal>) => {
      if (data === 'farewell') this.publish({ bulletin: null, isOpen: false });
      else if (data !== 'hello') this.receive(data);
    };
    channel.postMessage('hello');
  }
}

/** Sends a console's projectors what the audience knows, until the function returned is called. */
export function broadcast(night: Night, console: string): () => void {
  const channel = channelOf(console);
  let isOpen = true;
  const join = (): (() => void) => night.join('audience', (dispatch) => isOpen && channel.postMessage(dispatch));
  let leave = join();
  channel.onmessage = ({ data }: MessageEvent<Signal>) => {
    if (data !== 'hello') return;
    leave();
    leave = join();
  };
  return () => {
    isOpen = false;
    leave();
    channel.postMessage('farewell');
    channel.close();
  };
}
