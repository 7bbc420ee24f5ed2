import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';

export const LOOPBACK = '127.0.0.1';

/** This machine's addresses on its networks, those of a home or a hotspot first. */
export function lanAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((faces) => faces ?? []);
  const addresses = all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
  const isHomely = (address: string): number => Number(address.startsWith('192.168.'));
  return addresses.sort((a, b) => isHomely(b) - isHomely(a));
}

/** Was it sent by another site's page, or under a name that another site could have pointed at this machine? */
export function isForeign({ headers: { host = '', origin } }: Pick<IncomingMessage, 'headers'>): boolean {
  const name = URL.parse(`http://${host}`)?.hostname ?? '';
  const own = hostname().toLowerCase();
  const isOurs = isIP(name.replace(/^\[|\]$/g, '')) !== 0 || ['localhost', own, `${own}.local`].includes(name);
  return !isOurs || (origin !== undefined && origin !== `http://${host}`);
}
