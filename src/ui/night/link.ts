import type { Bulletin } from '../../night/bulletin.ts';
import { type Dispatch, updated } from '../../night/dispatch.ts';
import type { Chair, Message, Reply } from '../../night/messages.ts';
import type { Night } from '../../night/night.ts';
import type { Invitations } from '../../night/wire.ts';
import { no } from '../../rules/refusal.ts';
import { Store } from '../kit/store.ts';

export interface Line {
  readonly bulletin: Bulletin | null;
  /** The bulletin follows on from the last, so what is new in it can be acted out. */
  readonly followsOn: boolean;
  /** How far the game's clock is ahead of this machine's. */
  readonly clockOffset: number;
  readonly isOpen: boolean;
  /** Why it will not open again. */
  readonly dismissal: string | null;
  readonly invitations: Invitations | null;
}

/** A chair's line to a refereed game. This one only listens. */
export class Link extends Store<Line> {
  constructor() {
    super({ bulletin: null, followsOn: false, clockOffset: 0, isOpen: false, dismissal: null, invitations: null });
  }

  readonly receive = (dispatch: Dispatch): void => {
    const bulletin = updated(this.snapshot().bulletin, dispatch);
    const clockOffset = dispatch.now - Date.now();
    this.publish({ bulletin, followsOn: 'patches' in dispatch, clockOffset, isOpen: bulletin !== null });
  };

  async send(_: Message): Promise<Reply> {
    return { refusal: no('3.11', 'The audience only watches.') };
  }
}

/** To a night that is held in this page. */
export class LocalLink extends Link {
  readonly #night: Night;
  readonly #chair: Chair;

  constructor(night: Night, chair: Chair) {
    super();
    this.#night = night;
    this.#chair = chair;
    night.join(chair, this.receive);
  }

  override send(message: Message): Promise<Reply> {
    return this.#night.send(this.#chair, message);
  }
}
