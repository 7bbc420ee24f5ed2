import type { Server as HttpServer } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Server, type Socket } from 'socket.io';
import type { Chair, Reply } from '../night/messages.ts';
import { type FromHost, type Invitations, MESSAGE_BYTES, PROTOCOL, type ToHost } from '../night/wire.ts';
import { no } from '../rules/refusal.ts';
import { isForeign } from './addresses.ts';
import type { Hall } from './hall.ts';

type Guest = Socket<ToHost, FromHost, Record<string, never>, { chair: Chair; leave?(): void }>;

/** A chore is the most that an honest chair sends: an order for each boat, each after the last one's reply. */
const MESSAGES_A_SECOND = 100;
/** So that no chair can make the others wait behind it. */
const MOST_QUEUED = 8;
const DEVICES = { seat: 8, audience: 100 };

const refused = (message: string): Reply => ({ refusal: no('3.11', message) });

/** Lets in those with a key, and carries messages between them and the night. */
export class Door {
  readonly #hall: Hall;
  readonly #io: Server<ToHost, FromHost, Record<string, never>, Guest['data']>;
  readonly #invitations: () => Invitations;
  readonly #queued = new Map<Chair, number>();
  readonly #flood = new RateLimiterMemory({ points: MESSAGES_A_SECOND, duration: 1 });

  constructor(server: HttpServer, hall: Hall, invitations: () => Invitations) {
    this.#hall = hall;
    this.#invitations = invitations;
    this.#io = new Server(server, {
      serveClient: false,
      transports: ['websocket'],
      maxHttpBufferSize: MESSAGE_BYTES,
      connectTimeout: 10_000,
      pingInterval: 5000,
      pingTimeout: 10_000,
      allowRequest: (request, answer) => answer('That page is not this host’s.', !isForeign(request)),
    });
    this.#io.use((guest, next) => {
      const { key, protocol } = guest.handshake.auth;
      const chair = hall.keys.chairWith(key);
      if (!chair) return next(new Error('This link is not in use. Ask the referee for your seat’s code.'));
      if (protocol !== PROTOCOL) return next(new Error('This page and the host are different versions of H-Hour.'));
      guest.data.chair = chair;
      next();
    });
    this.#io.on('connection', (guest) => this.#admit(guest));
  }

  /** After one night has taken another's place: whoever's key still holds is shown to it, and the rest out. */
  reseat(): void {
    for (const guest of this.#io.sockets.sockets.values()) {
      if (this.#hall.keys.chairWith(guest.handshake.auth.key)) this.#seat(guest);
      else dismiss(guest, 'The referee has begun another game. Ask for your new seat’s code.');
    }
  }

  close(): Promise<void> {
    return this.#io.close();
  }

  #guestsAt(chair: Chair): Guest[] {
    return [...this.#io.sockets.sockets.values()].filter(({ data }) => data.chair === chair);
  }

  #admit(guest: Guest): void {
    const { chair } = guest.data;
    // The oldest make way, since they are most likely a sleeping phone's earlier selves.
    for (const other of this.#guestsAt(chair).slice(0, -DEVICES[chair === 'audience' ? chair : 'seat'])) {
      dismiss(other, 'This link is open on too many other screens.');
    }
    guest.on('disconnect', () => guest.data.leave?.());
    guest.on('message', (message, reply) =>
      this.#answer(guest, reply, () => this.#hall.night?.send(chair, message) ?? refused('No game has begun.')),
    );
    guest.on('revoke', (other, reply) => this.#answer(guest, reply, () => this.#revoke(chair, other)));
    this.#seat(guest);
  }

  #seat(guest: Guest): void {
    const { chair, leave } = guest.data;
    leave?.();
    guest.data.leave = this.#hall.night?.join(chair, (dispatch) => guest.emit('dispatch', dispatch));
    if (chair === 'referee') guest.emit('invitations', this.#invitations());
  }

  /** A flood is refused, and one that goes on is cut off. Each chair has its own allowance. */
  async #answer(guest: Guest, reply: unknown, work: () => Reply | Promise<Reply>): Promise<void> {
    const { consumedPoints: sent } = await this.#flood.consume(guest.data.chair).catch((excess) => excess);
    if (sent > 5 * MESSAGES_A_SECOND) dismiss(guest, 'This screen sent too much at once. Reload it to sit down again.');
    if (typeof reply !== 'function' || !guest.connected) return;
    const { chair } = guest.data;
    const queued = this.#queued.get(chair) ?? 0;
    if (sent > MESSAGES_A_SECOND || queued >= MOST_QUEUED)
      return reply(refused('That is too much at once. Wait a moment.'));
    this.#queued.set(chair, queued + 1);
    try {
      reply(await work());
    } catch (error) {
      console.error(error);
      reply(refused('The host could not do that.'));
    } finally {
      this.#queued.set(chair, (this.#queued.get(chair) ?? 1) - 1);
    }
  }

  #revoke(by: Chair, chair: unknown): Reply {
    const chairs = this.#hall.night?.chairs ?? [];
    const revoked = chairs.find((it) => it === chair && it !== 'referee');
    if (by !== 'referee') return refused('Only the referee may do that.');
    if (!revoked) return refused('There is no such seat.');
    this.#hall.keys.issue(chairs, [revoked]);
    for (const guest of this.#guestsAt(revoked))
      dismiss(guest, 'The referee has withdrawn this link. Ask for the new code.');
    for (const guest of this.#guestsAt('referee')) guest.emit('invitations', this.#invitations());
    return {};
  }
}

function dismiss(guest: Guest, why: string): void {
  guest.emit('dismissed', why);
  guest.disconnect(true);
}
