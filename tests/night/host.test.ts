import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { openGame } from '../../src/index.ts';
import { GAME_ROUTE, MESSAGE_BYTES } from '../../src/night/wire.ts';
import { type Host, host } from '../../src/server/host.ts';
import { Battle, battle, order } from '../support/battle.ts';
import { Guest } from '../support/guest.ts';
import { refereedTable } from '../support/night.ts';

let folder: string;
let hosted: Host;
const guests: Guest[] = [];

const start = battle('allied.movement', 'tank D2, rifle A1');
const open = (table?: ReturnType<typeof refereedTable>) => host({ app: 'public', folder, port: 0, lan: false, table });
const linkOf = (chair: string) =>
  chair === 'referee' ? hosted.console : (hosted.invitations().links[chair] as string);
const onDisk = () => readFileSync(hosted.hall.file, 'utf8');
const move = (to: string) => ({ type: 'order', order: order(`move tank ${to}`) });

function visit(link: string, options?: object): Guest {
  guests.push(new Guest(link, options));
  return guests.at(-1) as Guest;
}

async function sit(chair: string): Promise<Guest> {
  const guest = visit(linkOf(chair));
  expect(await guest.seated).toBeNull();
  return guest;
}

function put(key: string, body: string): Promise<Response> {
  return fetch(`http://127.0.0.1:${hosted.port}/${GAME_ROUTE}`, {
    method: 'PUT',
    body,
    headers: { authorization: `Bearer ${key}` },
  });
}

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'h-hour-'));
  hosted = await open(refereedTable(start));
});

afterEach(async () => {
  for (const { socket } of guests.splice(0)) socket.close();
  await hosted.close();
  rmSync(folder, { recursive: true });
});

it('gives each chair a key of its own, on loopback, and keeps the keys from other users and out of the save', () => {
  const links = [hosted.console, ...Object.values(hosted.invitations().links)];
  for (const link of links) expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#key=[\w-]{22}$/);
  expect([new Set(links).size, links.some((link) => onDisk().includes(link.slice(-22)))]).toEqual([4, false]);
  expect(statSync(join(folder, 'keys.json')).mode & 0o077).toBe(0);
});

it('has an order on disk by the time it answers, and the same command goes on from there with the same links', async () => {
  const key = new URL(linkOf('allied-1')).hash;
  const before = await sit('allied-1');
  expect(await before.send(move('D3'))).toEqual({});
  expect(new Battle(openGame(onDisk())).where('tank')).toBe('D3');

  await hosted.close();
  hosted = await open(refereedTable(start));
  const after = await sit('allied-1');
  expect([new URL(linkOf('allied-1')).hash, after.bulletin?.state.units[0]?.hex]).toEqual([key, 'D3']);
  expect((await after.send({ ...move('D4'), token: before.bulletin?.token })).refusal?.message).toContain('moved on');
});

it.each([
  ['no key', { auth: {} }, 'not in use'],
  ['a wrong key', { auth: { key: 'x'.repeat(22), protocol: 1 } }, 'not in use'],
  ['a key that is not text', { auth: { key: { length: 22 }, protocol: 1 } }, 'not in use'],
  ["another site's page", { extraHeaders: { origin: 'http://elsewhere.example' } }, 'websocket error'],
])('turns away %s, having sent it nothing of the game', async (_, options, words) => {
  const guest = visit(linkOf('referee'), options);
  expect(await guest.seated).toContain(words);
  expect(guest.wire.join()).not.toContain('tank');
});

it("serves its pages under its own names, and not under another site's", async () => {
  const statusAs = (name: string) =>
    new Promise((resolve) =>
      request(
        { host: '127.0.0.1', port: hosted.port, path: '/icon.svg', headers: { host: `${name}:${hosted.port}` } },
        (it) => resolve(it.resume().statusCode),
      ).end(),
    );
  expect([await statusAs('localhost'), await statusAs('elsewhere.example')]).toEqual([200, 403]);
});

it('revokes a link for the referee alone, and turns out whoever has it', async () => {
  const [old, referee, german] = [linkOf('allied-1'), await sit('referee'), await sit('german-1')];
  const british = await sit('allied-1');
  expect((await german.socket.emitWithAck('revoke', 'allied-1')).refusal.message).toContain('Only the referee');
  expect(await referee.socket.emitWithAck('revoke', 'allied-1')).toEqual({});
  await vi.waitFor(() =>
    expect([british.dismissal, british.socket.connected]).toEqual([expect.stringContaining('withdrawn'), false]),
  );
  expect(await visit(old).seated).toContain('not in use');
  expect(await (await sit('allied-1')).send(move('D3'))).toEqual({});
  expect(german.wire.join()).not.toContain('#key=');
});

it('refuses malformed, oversized and flooding messages, and the game goes on undisturbed', async () => {
  const [save, british] = [onDisk(), await sit('allied-1')];
  const muddled = await sit('german-1');
  for (const junk of [null, 'end', [], { type: 'order' }, { type: 'order', token: 1, order: {} }]) {
    expect((await muddled.socket.emitWithAck('message', junk)).refusal.message).toContain('not a well-formed');
  }
  muddled.socket.emit('message', { type: 'save' });
  muddled.socket.emit('nonsense', 1);
  muddled.socket.emit('message', { type: 'order', token: 'x'.repeat(2 * MESSAGE_BYTES) });
  await vi.waitFor(() => expect(muddled.socket.connected).toBe(false));

  const flooder = await sit('audience');
  const replies: string[] = [];
  for (let sent = 0; sent < 2000; sent++)
    flooder.socket.emit('message', { type: 'save' }, (it: object) => replies.push(JSON.stringify(it)));
  await vi.waitFor(() => expect(flooder.dismissal).toContain('too much'), 10_000);
  expect([onDisk(), replies.join().includes('steps')]).toEqual([save, false]);
  expect(await british.send(move('D3'))).toEqual({});
});

it('takes a new game from the referee alone, puts the last one by, and gives the seats new keys', async () => {
  const [british, save] = [await sit('allied-1'), onDisk()];
  const next = refereedTable(battle('german.movement', 'panzer H1', { name: 'Next' })).save();
  const keyOf = (chair: string) => hosted.hall.keys.of(chair) as string;
  const [refereeKey, seatKey] = [keyOf('referee'), keyOf('allied-1')];
  expect((await put(seatKey, next)).status).toBe(403);
  const cut = await put(refereeKey, next.slice(0, 500));
  expect([cut.status, await cut.text(), onDisk()]).toEqual([400, expect.stringContaining('cut off'), save]);

  expect((await put(refereeKey, next)).status).toBe(200);
  await vi.waitFor(() => expect(british.dismissal).toContain('another game'));
  expect([keyOf('referee') === refereeKey, keyOf('allied-1') === seatKey]).toEqual([true, false]);
  const earlier = readdirSync(folder).filter((name) => /^game-\d+/.test(name));
  expect(earlier.map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([save]);
});

it('will not start over a kept game that it cannot read, and leaves it untouched', async () => {
  const cut = onDisk().slice(0, 300);
  writeFileSync(hosted.hall.file, cut);
  await expect(open()).rejects.toThrow(/game\.h-hour\.json cannot be opened: it is cut off/);
  expect(onDisk()).toBe(cut);
});

it("under fog, sends a seat and the audience the same packets whatever the enemy's secrets are", async () => {
  const wiresWith = async (hex: string, mines: string, script: string[]) => {
    const sketch = {
      modules: { fog: {} },
      ground: 'woods G9 G10 H9 H10',
      markers: `mines ${mines}`,
      briefing: { german: mines },
    };
    await hosted.close();
    hosted = await open(refereedTable(battle('german.fire', `rifle A1, werfer H3, grenadier ${hex}`, sketch)));
    const [british, audience, german] = [await sit('allied-1'), await sit('audience'), await sit('german-1')];
    for (const text of script) {
      await vi.waitFor(() => expect(german.bulletin?.ask).not.toBeNull());
      expect(await german.send({ type: 'order', order: order(text) })).toEqual({});
    }
    await vi.waitFor(() =>
      expect([british.bulletin?.ask?.side, audience.bulletin?.deciding]).toEqual(['allied', 'allied']),
    );
    // Only the times of day, and the host's own mark in the token, may differ.
    const timeless = ({ wire }: Guest) =>
      wire
        .slice(1)
        .join('\n')
        .replace(/\d{13}|\d+(?= \d+ \d+ (allied|german))/g, '0');
    return [timeless(british), timeless(audience), timeless(german)];
  };
  const [british, audience, german] = await wiresWith('G9', 'E5', ['plot werfer A1', 'move grenadier G10', 'end']);
  const other = await wiresWith('H10', 'E7', ['plot werfer B2', 'end']);
  expect([other[0], other[1]]).toEqual([british, audience]);
  expect([british, german].map((wire) => /"(G9|G10|E5)"/.test(wire ?? ''))).toEqual([false, true]);
});

it('answers a request for a range that runs backwards', async () => {
  expect((await fetch(`http://127.0.0.1:${hosted.port}/icon.svg`, { headers: { range: 'bytes=5-2' } })).status).toBe(
    200,
  );
});

it('begins games one at a time, so the game on disk is the one that it holds', async () => {
  const rolling = battle('allied.fire', 'tank D2, pak D4', { name: 'First' }).after('fire tank at pak');
  await Promise.all([
    hosted.hall.begin(refereedTable(rolling, { dice: 'app' })),
    hosted.hall.begin(refereedTable(start)),
  ]);
  await (await sit('allied-1')).send(move('D3'));
  await hosted.hall.night?.close();
  expect(onDisk()).toBe(hosted.hall.table?.save());
});

it('keeps everyone in their seats if a new game cannot be written', async () => {
  const british = await sit('allied-1');
  const { token } = british.bulletin ?? {};
  rmSync(folder, { recursive: true });
  expect((await put(hosted.hall.keys.of('referee') as string, refereedTable(start).save())).status).toBe(500);
  mkdirSync(folder);
  await vi.waitFor(() => expect(british.bulletin?.token).not.toBe(token));
  expect([await british.send(move('D3')), british.dismissal]).toEqual([{}, null]);
});
