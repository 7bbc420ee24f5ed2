import type { Dispatch } from '../../night/dispatch.ts';
import type { Night } from '../../night/night.ts';
import { Link } from '../night/link.ts';
import { freshId } from '../storage/games.ts';

/** A projector says `hello` to be sent everything, and a console `farewell` when it leaves its game. */
type Signal = 'hello' | { readonly night: string; readonly news: Dispatch | 'farewell' };

const channelOf = (console: string): BroadcastChannel => new BroadcastChannel(`h-hour.projector.${console}`);

/** From a projector's window to the console in another window of the same browser. */
export class WindowLink extends Link {
  constructor(console: string) {
    super();
    const channel = channelOf(console);
    // A duplicated tab has its original's name, so two nights may be heard here. The last to begin is followed.
    let followed: string | undefined;
    channel.onmessage = ({ data }: MessageEvent<Signal>) => {
      if (data === 'hello') return;
      const { night, news } = data;
      if (news !== 'farewell' && 'bulletin' in news) followed = night;
      if (night !== followed) return;
      if (news === 'farewell') this.publish({ bulletin: null, isOpen: false });
      else this.receive(news);
    };
    channel.postMessage('hello');
  }
}

/** Sends a console's projectors what the audience knows, until the function returned is called. */
export function broadcast(night: Night, console: string): () => void {
  const channel = channelOf(console);
  const id = freshId();
  let isOpen = true;
  const tell = (news: Dispatch | 'farewell'): unknown => isOpen && channel.postMessage({ night: id, news });
  const join = (): (() => void) => night.join('audience', tell);
  let leave = join();
  channel.onmessage = ({ data }: MessageEvent<Signal>) => {
    if (data !== 'hello') return;
    leave();
    leave = join();
  };
  return () => {
    tell('farewell');
    isOpen = false;
    leave();
    channel.close();
  };
}
