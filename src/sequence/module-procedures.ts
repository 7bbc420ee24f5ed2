import { goOnFiring, mayTakeCover, standFast, takeCover } from '../modules/bag/cover.ts';
import { isStillOpen, testHedge } from '../modules/bocage/crossing.ts';
import { tryBreach, tryMarking } from '../modules/contacts/pioneering.ts';
import { answerCall } from '../modules/contacts/support.ts';
import { readTable, sidesOfTable } from '../modules/contacts/tables.ts';
import { aimSalvo, burst, goesWide, straySalvo } from '../modules/quick/barrage.ts';
import { isInTheOpen, spreadBlast, takeBlast, tryShelter } from '../modules/quick/blasts.ts';
import { takePotshot } from '../modules/quick/dumps.ts';
import { facesFor, hasNoChoice, reinforce } from '../modules/quick/reinforcements.ts';
import { tryRally } from '../modules/rally/rally.ts';
import { tryRegistering, trySpotting } from '../modules/recon/scouting.ts';
import { isOut, keepWatch, loseInTheDark } from '../modules/recon/watch.ts';
import { unitOf } from '../rules/lookup.ts';
import type { ProcedureOf } from '../rules/procedures.ts';
import { type Asking, finish, follow, obey, type StateConfig, to, unless, when } from './parts.ts';
import { rolling, rollingWith } from './rolling.ts';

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

  // 17.1, 17.8, 17.14 and 17.15
  table: { initial: 'read', states: { read: rollingWith(sidesOfTable, 'table', [finish(readTable)]) } },
  call: { initial: 'try', states: { try: rolling('call', finish(answerCall)) } },
  breach: { initial: 'try', states: { try: rolling('breach', finish(tryBreach)) } },
  marking: { initial: 'try', states: { try: rolling('marking', finish(tryMarking)) } },

  // 18.10 to 18.12
  potshot: { initial: 'try', states: { try: rolling('hit', finish(takePotshot)) } },
  salvo: {
    initial: 'aim',
    states: {
      aim: rolling(
        'scatter',
        { guard: when(goesWide), actions: follow(aimSalvo), target: 'direction' },
        finish(aimSalvo),
      ),
      direction: rolling('direction', finish(straySalvo)),
    },
  },
  burst: { initial: 'spread', states: { spread: rolling('burst', finish(burst)) } },
  blast: { always: finish(spreadBlast) },
  wound: {
    initial: 'shelter',
    states: {
      shelter: {
        always: { guard: when(isInTheOpen), ...finish(takeBlast) },
        ...rolling('shelter', finish(tryShelter)),
      },
    },
  },

  // 18.13
  reinforcement: {
    initial: 'pick',
    states: {
      pick: {
        always: { guard: when(hasNoChoice), ...finish(reinforce) },
        ...rollingWith<ProcedureOf<'reinforcement'>>(facesFor, 'reinforcement', [finish(reinforce)]),
      },
    },
  },
} satisfies Record<string, StateConfig>;
