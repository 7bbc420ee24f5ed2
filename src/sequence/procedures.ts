import { hooksOf } from '../modules/hooks.ts';
import { strikeBoat } from '../rules/boats.ts';
import { fizzle, isTooWeak, resolveAttack } from '../rules/combat.ts';
import {
  comeAshore,
  drift,
  isLost,
  isOverstacked,
  lose,
  losesNewcomer,
  loseUnit,
  swim,
  swims,
} from '../rules/landing.ts';
import { unitOf } from '../rules/lookup.ts';
import { advance, goesOn } from '../rules/movement.ts';
import { tryClearing } from '../rules/obstacles.ts';
import { hasNoShot, holdFire, opportunityFire } from '../rules/opportunity-fire.ts';
import { firePlots } from '../rules/plots.ts';
import type { Procedure, ProcedureOf } from '../rules/procedures.ts';
import { fallOnTarget, goesOffTarget, mayScatter, scatter, stray } from '../rules/shelling.ts';
import { enemyOf } from '../scenario/vocabulary.ts';
import { moduleProcedures } from './module-procedures.ts';
import { type Asking, finish, follow, obey, repeat, type StateConfig, to, unless, when } from './parts.ts';
import { rolling } from './rolling.ts';

const shots = { fire: opportunityFire, pass: holdFire };
const askingForShots: Asking<ProcedureOf<'opportunity'>> = {
  decision: (position, { unit }) => ({ seat: enemyOf(unitOf(position, unit).side), kind: 'opportunity-fire' }),
  orders: shots,
};

const askingForLoss: Asking<ProcedureOf<'landing'>> = {
  decision: () => ({ seat: 'allied', kind: 'overstack' }),
  orders: { lose },
};

/** Whatever interrupts a phase. Each ends with `finish`, perhaps handing on to others. */
export const procedures: Record<Procedure['kind'], StateConfig> = {
  // 4.6 and 10.3: a hex at a time, each followed by its opportunity fire.
  move: {
    always: [
      { guard: ({ context }) => context.pending[0]?.kind === 'opportunity', target: to('opportunity') },
      { guard: ({ context }) => context.pending[0]?.kind !== 'move', target: to('router') },
      {
        guard: when(goesOn),
        actions: repeat(advance, (position, next) => next.kind === 'opportunity' && hasNoShot(position, next)),
      },
      finish<ProcedureOf<'move'>>((position, move) => hooksOf(position.scenario).stopped(position, move)),
    ],
  },

  // Section 10
  opportunity: {
    initial: 'offer',
    states: {
      offer: {
        always: { guard: when(hasNoShot), ...finish() },
        meta: askingForShots,
        on: obey(shots, { target: to('router'), finishing: true }),
      },
    },
  },

  // 6.4 to 6.6
  attack: {
    initial: 'combat',
    states: {
      combat: { always: { guard: when(isTooWeak), ...finish(fizzle) }, ...rolling('combat', finish(resolveAttack)) },
    },
  },

  // 8.3
  boat: { initial: 'aim', states: { aim: rolling('boat', finish(strikeBoat)) } },

  // 8.5 to 8.9
  landing: {
    initial: 'swim',
    states: {
      swim: {
        always: { guard: unless(swims), target: 'drift' },
        ...rolling('swim', { actions: follow(swim), target: 'drift' }),
      },
      drift: {
        always: { guard: when(isLost), ...finish() },
        ...rolling('drift', { actions: follow(drift), target: 'overstack' }),
      },
      overstack: {
        always: [
          { guard: unless(isOverstacked), target: 'ashore' },
          { guard: when(losesNewcomer), actions: follow(loseUnit), target: 'ashore' },
        ],
        meta: askingForLoss,
        on: obey({ lose }, { target: 'ashore' }),
      },
      ashore: { always: finish(comeAshore) },
    },
  },

  // 7.3: a hex at a time, each followed by its shelling.
  plots: { always: finish(firePlots) },

  // 7.3, 7.4 and 7.7
  shelling: {
    initial: 'scatter',
    states: {
      scatter: {
        always: { guard: unless(mayScatter), ...finish(fallOnTarget) },
        ...rolling(
          'scatter',
          { guard: when(goesOffTarget), actions: follow(scatter), target: 'direction' },
          finish(scatter),
        ),
      },
      direction: rolling('direction', finish(stray)),
    },
  },

  // 9.3
  clearing: { initial: 'try', states: { try: rolling('clearing', finish(tryClearing)) } },

  ...moduleProcedures,
};
