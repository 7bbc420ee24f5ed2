import { goOnFiring, mayTakeCover, standFast, takeCover } from '../modules/bag/cover.ts';
import { isStillOpen, testHedge } from '../modules/bocage/crossing.ts';
import { tryRally } from '../modules/rally/rally.ts';
import { tryRegistering, trySpotting } from '../modules/recon/scouting.ts';
import { isOut, keepWatch, loseInTheDark } from '../modules/recon/watch.ts';
import { unitOf } from '../rules/lookup.ts';
import type { ProcedureOf } from '../rules/procedures.ts';
import { type Asking, finish, obey, type StateConfig, to, unless } from './parts.ts';
import { rolling } from './rolling.ts';

const answers = { cover: takeCover, pass: standFast };
const askingForCover: Asking<ProcedureOf<'cover'>> = {
  decision: (position, { attack }) => ({ seat: unitOf(position, attack.targets[0] ?? '').side, kind: 'take-cover' }),
  orders: answers,
};

/** The interrupts of the optional rules. One that takes several dice hands on to itself until the last. */
export const moduleProcedures = {
  // 14.5
  crossing: {
    initial: 'test',
    states: { test: { always: { guard: unless(isStillOpen), ...finish() }, ...rolling('hedge', finish(testHedge)) } },
  },

  // 15.3 and 15.8
  spotting: { initial: 'try', states: { try: rolling('spotting', finish(trySpotting)) } },
  registration: { initial: 'try', states: { try: rolling('registration', finish(tryRegistering)) } },

  // 15.5 and 15.6
  watch: {
    initial: 'look',
    states: { look: { always: { guard: unless(isOut), ...finish() }, ...rolling('watch', finish(keepWatch)) } },
  },
  darkness: { always: finish(loseInTheDark) },

  // 15.7 and 16.6
  rally: { initial: 'try', states: { try: rolling('rally', finish(tryRally)) } },

  // 16.7
  cover: {
    initial: 'offer',
    states: {
      offer: {
        always: { guard: unless(mayTakeCover), ...finish(goOnFiring) },
        meta: askingForCover,
        on: obey(answers, { target: to('router'), finishing: true }),
      },
    },
  },
} satisfies Record<string, StateConfig>;
