import type { Dispatch } from './dispatch.ts';
import type { Chair, Reply } from './messages.ts';

/** A page and a host that differ in this cannot talk. */
export const PROTOCOL = 4;

/** The host takes a game here, by PUT with the referee's key as a bearer token. */
export const GAME_ROUTE = 'night/game';

/** The largest message that the host will read. */
export const MESSAGE_BYTES = 16_000;

/** What a page gives when it connects. */
export interface Credentials {
  readonly key: string;
  readonly protocol: number;
}

/** Told to the referee alone. */
export interface Invitations {
  /** The address of each chair but the referee's, with its key. None until there is a game. */
  readonly links: Readonly<Record<Chair, string>>;
  /** Other machines can reach those addresses. */
  readonly isOnLan: boolean;
}

export interface FromHost {
  dispatch(dispatch: Dispatch): void;
  invitations(invitations: Invitations): void;
  /** This connection is closed for good, and why. */
  dismissed(why: string): void;
}

export interface ToHost {
  message(message: unknown, reply: (reply: Reply) => void): void;
  /** Gives a chair a new key, and turns out whoever has the old. */
  revoke(chair: unknown, reply: (reply: Reply) => void): void;
}
