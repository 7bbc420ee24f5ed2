import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decision, play } from '../src/game/game.ts';
import { refereed } from '../src/night/reopen.ts';
import { routesOf } from '../src/rules/reach.ts';
import { type Host, host } from '../src/server/host.ts';
import { PERSON, settingsFor } from '../src/table/settings.ts';
import { Table } from '../src/table/table.ts';
import { Guest } from '../tests/support/guest.ts';
import { crowdedGame } from './positions.ts';

const ORDERS = 60;
const ROUNDS = 3;
const MANY = 30;

function crowdedTable(): Table {
  const table = refereed(new Table(crowdedGame(), settingsFor({ allied: PERSON, german: PERSON }, 1, 1)));
  table.arrange(({ night }) => Object.assign(night ?? {}, { speed: 'instant' }));
  return table;
}

async function beHost(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'h-hour-'));
  const hosted: Host = await host({ app: 'public', folder, port: 0, lan: false, table: crowdedTable() });
  process.send?.(hosted.invitations().links);
  await once(process, 'disconnect');
  await hosted.close();
  rmSync(folder, { recursive: true });
}

/** Milliseconds from a seat's sending an order until the last viewer has it, for each of some orders. */
async function timesFor(count: number, links: Record<string, string>, orders: object[]): Promise<number[]> {
  const seat = new Guest(links['allied-1'] as string);
  const viewers = Array.from({ length: count }, () => new Guest(links.audience as string));
  await Promise.all([seat, ...viewers].map(({ seated }) => seated));
  const times: number[] = [];
  const timed = async (message: object): Promise<number> => {
    const seen = viewers.map(({ socket }) => new Promise((resolve) => socket.once('dispatch', resolve)));
    const began = performance.now();
    const reply = seat.send(message);
    await Promise.race([
      Promise.all(seen),
      reply.then(({ refusal }) => (refusal ? Promise.reject(new Error(refusal.message)) : Promise.all(seen))),
    ]);
    const took = performance.now() - began;
    await reply;
    await new Promise((resolve) => setTimeout(resolve, 25));
    return took;
  };
  for (let given = 0; given < ORDERS; given++) {
    times.push(await timed({ type: 'order', order: orders[given % orders.length] }));
    await timed({ type: 'undo' });
  }
  for (const { socket } of [seat, ...viewers]) socket.close();
  return times;
}

async function measure(): Promise<void> {
  const child = fork(process.argv[1] as string, ['host']);
  const [links] = await once(child, 'message');
  const { game } = crowdedTable();
  // Moves that draw no fire can be undone, so every order is given from the same position.
  const orders = game.position.state.units
    .filter(({ side }) => side === 'allied')
    .flatMap((unit) =>
      routesOf(game.position, unit).map(({ path }) => ({ type: 'move' as const, unit: unit.id, path })),
    )
    .filter((order) => decision(play(game, order))?.kind === 'orders');
  await timesFor(1, links, orders);
  const times: Record<number, number[]> = { 1: [], [MANY]: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const count of [1, MANY]) times[count]?.push(...(await timesFor(count, links, orders)));
  }
  child.disconnect();
  for (const share of [0.5, 0.95]) {
    const [one = 0, many = 0] = [1, MANY].map(
      (count) => times[count]?.toSorted((a, b) => a - b)[Math.floor(share * ORDERS * ROUNDS)],
    );
    console.log(
      `percentile ${100 * share}: one viewer ${one.toFixed(1)} ms, the last of ${MANY} ${many.toFixed(1)} ms, ratio ${(many / one).toFixed(2)}`,
    );
  }
}

await (process.argv[2] === 'host' ? beHost() : measure());
