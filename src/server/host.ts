import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Chair } from '../night/messages.ts';
import { reopenTable } from '../night/reopen.ts';
import { GAME_ROUTE, type Invitations } from '../night/wire.ts';
import { InputError } from '../scenario/input-error.ts';
import { LIMITS } from '../scenario/limits.ts';
import type { Table } from '../table/table.ts';
import { isForeign, LOOPBACK, lanAddresses } from './addresses.ts';
import { Door } from './door.ts';
import { Hall } from './hall.ts';
import { filesOf } from './serve.ts';

export interface HostOptions {
  /** The built app. */
  readonly app: string;
  /** Where the game and the keys are kept. */
  readonly folder: string;
  readonly port: number;
  readonly lan: boolean;
  /** A game to begin, unless the one in the folder is that game under way. */
  readonly table?: Table;
  /** Called whenever a game begins from the console. */
  onGame?(): void;
}

export interface Host {
  readonly hall: Hall;
  /** The referee's address. */
  readonly console: string;
  readonly port: number;
  invitations(): Invitations;
  close(): Promise<void>;
}

/** Takes a new game from the console. Gives the status and text of the answer. */
async function receiveGame(request: IncomingMessage, hall: Hall): Promise<[number, string]> {
  const { authorization = '', 'content-length': length } = request.headers;
  if (request.method !== 'PUT') return [405, 'A game is sent by PUT.'];
  if (hall.keys.chairWith(authorization.replace(/^Bearer /, '')) !== 'referee')
    return [403, 'Only the referee may do that.'];
  if (!(Number(length) <= LIMITS.saveBytes)) return [413, 'That save is too large, or does not say its length.'];
  try {
    await hall.begin(reopenTable(await text(request)));
    return [200, 'The game has begun.'];
  } catch (error) {
    return [error instanceof InputError ? 400 : 500, (error as Error).message];
  }
}

/** Serves the app and holds one refereed game. Only this machine can reach it, unless `lan` is set. */
export async function host({ app, folder, port, lan, table, onGame }: HostOptions): Promise<Host> {
  const files = filesOf(app);
  const server = createServer();
  // The port is taken first, so that a second host on it never touches the first one's folder.
  await once(server.listen(port, lan ? '0.0.0.0' : LOOPBACK), 'listening');
  try {
    const hall = new Hall(folder);
    if (table && !hall.isPlaying(table)) await hall.begin(table);
    const { port: given } = server.address() as AddressInfo;
    const linkOf = (chair: Chair, address: string): string => `http://${address}:${given}/#key=${hall.keys.of(chair)}`;
    const invitations = (): Invitations => {
      const [address] = lan ? lanAddresses() : [];
      const chairs = hall.night?.chairs.slice(1) ?? [];
      const links = Object.fromEntries(chairs.map((chair) => [chair, linkOf(chair, address ?? LOOPBACK)]));
      return { links, isOnLan: address !== undefined };
    };

    server.on('request', async (request, response) => {
      const say = (status: number, words: string): void =>
        void response
          .writeHead(status, { 'content-type': 'text/plain; charset=utf-8', connection: 'close' })
          .end(words);
      if (isForeign(request)) return say(403, 'This host answers only its own pages.');
      if (request.url !== `/${GAME_ROUTE}`) return files(request, response);
      const [status, words] = await receiveGame(request, hall);
      // A game that could not be written leaves the last one going on, as a night of its own.
      if (status === 200 || status === 500) door.reseat();
      if (status === 200) onGame?.();
      say(status, words);
    });
    const door = new Door(server, hall, invitations);
    const close = async (): Promise<void> => {
      await hall.night?.close();
      server.closeAllConnections();
      await door.close();
    };
    return { hall, console: linkOf('referee', LOOPBACK), port: given, invitations, close };
  } catch (error) {
    server.close();
    throw error;
  }
}
