import { io, type Socket } from 'socket.io-client';
import type { Chair, Message, Reply } from '../../night/messages.ts';
import { type Credentials, type FromHost, GAME_ROUTE, PROTOCOL, type ToHost } from '../../night/wire.ts';
import { no } from '../../rules/refusal.ts';
import { Link } from './link.ts';

const PATIENCE_MS = 8000;

const UNHEARD: Reply = {
  refusal: no('3.11', 'The host did not answer. Look at the map before you give that order again.'),
};

/** To `h-hour host`. It connects again by itself, and is then sent everything afresh. */
export class HostLink extends Link {
  readonly #key: string;
  readonly #socket: Socket<FromHost, ToHost>;

  constructor(key: string) {
    super();
    const auth: Credentials = { key, protocol: PROTOCOL };
    const socket: Socket<FromHost, ToHost> = io({
      auth,
      transports: ['websocket'],
      reconnectionDelay: 400,
      reconnectionDelayMax: 2000,
    });
    socket.on('dispatch', this.receive);
    socket.on('invitations', (invitations) => this.publish({ invitations }));
    socket.on('dismissed', (dismissal) => this.publish({ dismissal }));
    socket.on('disconnect', () => this.publish({ isOpen: false }));
    socket.on('connect_error', ({ message }) => socket.active || this.publish({ dismissal: message }));
    this.#key = key;
    this.#socket = socket;
  }

  override send(message: Message): Promise<Reply> {
    return this.#ask('message', message);
  }

  revoke(chair: Chair): Promise<Reply> {
    return this.#ask('revoke', chair);
  }

  /** Has the host begin a game in place of its last. Gives the reason if it would not. */
  async begin(save: string): Promise<string | null> {
    const request = { method: 'PUT', body: save, headers: { authorization: `Bearer ${this.#key}` } };
    const response = await fetch(GAME_ROUTE, request).catch(() => null);
    return response?.ok ? null : ((await response?.text()) ?? 'The host did not answer.');
  }

  /** Nothing is put by to be sent later, when it would be stale. */
  async #ask(kind: keyof ToHost, what: unknown): Promise<Reply> {
    if (!this.#socket.connected) return UNHEARD;
    return this.#socket
      .timeout(PATIENCE_MS)
      .emitWithAck(kind, what)
      .catch(() => UNHEARD);
  }
}
