import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { LOOPBACK } from './addresses.ts';

export function filesOf(folder: string): RequestListener {
  // With `dev`, files are looked up on each request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    // Nothing here is worth fetching in parts, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    try {
      files(request, response);
    } catch {
      response.destroy();
    }
  };
}

/** Serves a folder to this machine only, and gives its address. Port 0 takes any free port. */
export async function serve(folder: string, port: number): Promise<string> {
  const server = createServer(filesOf(folder));
  await once(server.listen(port, LOOPBACK), 'listening');
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
