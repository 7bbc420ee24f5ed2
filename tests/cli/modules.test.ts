import { expect, it } from 'vitest';
import { hHour } from './command.ts';

it('simulate adds the optional rules that it is given, and refuses a night before a landing', async () => {
  const flags = '--bocage tested --recon --bag --allied random --german random'.split(' ');
  const [inland, landing] = await Promise.all([
    hHour('simulate', 'hedgerow-company', ...flags),
    hHour('simulate', 'first-wave', '--recon'),
  ]);
  expect(inland.stdout).toContain('under fog of war, bocage with tested hedges, night reconnaissance and the bag');
  expect(inland.stdout).not.toContain('Boats');
  expect(landing).toMatchObject({ status: 1, stderr: expect.stringContaining('cannot be combined with a landing') });
});

it('check names the modules that a scenario uses', async () => {
  expect((await hHour('check', 'hedgerow-company')).stdout).toContain('under bocage with banks and the bag.');
});
