import { io, type Socket } from 'socket.io-client';
import type { Bulletin } from '../../src/night/bulletin.ts';
import { updated } from '../../src/night/dispatch.ts';
import type { Reply } from '../../src/night/messages.ts';
import { PROTOCOL } from '../../src/night/wire.ts';

/** A device at one of a host's links, over a real socket. */
export class Guest {
  readonly socket: Socket;
  /** Every packet that it has been sent, as text. */
  readonly wire: string[] = [];
  bulletin: Bulletin | null = null;
  dismissal: string | null = null;
  /** Settles with null once it has a bulletin, or with why it was turned away. */
  readonly seated: Promise<string | null>;

  constructor(link: string, options: object = {}) {
    const { origin, hash } = new URL(link);
    const auth = { key: hash.replace('#key=', ''), protocol: PROTOCOL };
    this.socket = io(origin, { auth, transports: ['websocket'], reconnection: false, forceNew: true, ...options });
    this.socket.io.on('open', () => this.socket.io.engine.on('data', (packet) => this.wire.push(String(packet))));
    this.socket.on('dismissed', (why) => {
      this.dismissal = why;
    });
    this.seated = new Promise((resolve) => {
      this.socket.on('connect_error', ({ message }) => resolve(message));
      this.socket.on('dispatch', (dispatch) => {
        this.bulletin = updated(this.bulletin, dispatch);
        resolve(null);
      });
    });
  }

  send(message: object): Promise<Reply> {
    return this.socket.emitWithAck('message', { token: this.bulletin?.token, ...message });
  }
}
