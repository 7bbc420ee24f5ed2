import { assault, overrun } from '../rules/close-combat.ts';
import { deploy, hasSetupZone, whyDeploymentUnfinished, withdraw } from '../rules/deployment.ts';
import { directFire } from '../rules/direct-fire.ts';
import { bridge, carpet, demolish, flail } from '../rules/funnies.ts';
import { hasBoatsAfloat, land, whyLandingUnfinished } from '../rules/landing.ts';
import { move } from '../rules/movement.ts';
import { naval } from '../rules/naval.ts';
import { clearByHand } from '../rules/obstacles.ts';
import { assign, hasWavesToPlan, unassign, whyPlanUnfinished } from '../rules/planning.ts';
import { plot } from '../rules/plots.ts';
import { hasWaveToStage, stage, stageAsAssigned, whyStagingUnfinished } from '../rules/staging.ts';
import { load, unload } from '../rules/transport.ts';
import { beginNextTurn, endPlayerTurn, isBeforeFirstTurn, isLastTurn, openFirePhase } from '../rules/turns.ts';
import { endGame, isWipeOut } from '../rules/victory.ts';
import { hasWorksToPlace, lift, place } from '../rules/works.ts';
import { PHASES, TURN_PHASES } from '../scenario/vocabulary.ts';
import { type Context, follow, goesOnBy, sequence, type Transition, takeOverride, to, when } from './parts.ts';
import { phase } from './phase.ts';
import { procedures } from './procedures.ts';

const FIRE = { fire: directFire, plot, demolish };
const MOVEMENT = { move, load, unload, overrun, clear: flail, bridge, carpet };
const ASSAULT = { assault, clear: clearByHand };

const intoPhase = (step: 'opening' | 'orders' | 'skipped'): Transition[] =>
  PHASES.map((name) => ({ guard: when(({ state }) => state.phase === name), target: to(`${name}.${step}`) }));

/** A scenario that starts in the middle of a turn goes on from there once a free set-up is done. */
const intoStart: Transition[] = TURN_PHASES.map((name) => ({
  guard: when(({ scenario }) => scenario.start?.phase === name),
  target: to(name),
}));

const intoProcedure: Transition[] = Object.keys(procedures).map((kind) => ({
  guard: ({ context }) => context.pending[0]?.kind === kind,
  target: to(kind),
}));

/** Back to where the procedure under way had stopped, which checks again that there is cause to. */
const intoPause: Transition[] = Object.entries(procedures).flatMap(([kind, { states = {} }]) =>
  Object.keys(states).map((step) => ({
    guard: ({ context: { pending } }) => pending[0]?.kind === kind && pending[0].step === step,
    target: to(`${kind}.${step}`),
  })),
);

/** The sequence of play (section 3), with the procedures that interrupt it. */
export const machine = sequence.createMachine({
  id: 'game',
  // A context is always supplied with the state, so the machine needs none of its own, and starts inert.
  context: {} as Context,
  initial: 'idle',
  states: {
    idle: {
      on: {
        begin: intoPhase('opening'),
        override: [
          { guard: goesOnBy('adjudicate'), actions: takeOverride, target: 'over' },
          { guard: goesOnBy('skip'), actions: takeOverride, target: 'skipping' },
          { actions: takeOverride, target: 'resuming' },
        ],
      },
    },

    // 3.10: after an override.
    skipping: { always: intoPhase('skipped') },
    resuming: { always: [{ guard: when(isWipeOut), target: 'over' }, ...intoPause, { target: 'router' }] },

    german: {
      initial: 'fire',
      states: {
        works: phase('german.works', { onlyWhile: hasWorksToPlace, orders: { place, lift }, next: 'allied.planning' }),
        setup: phase('german.setup', {
          onlyWhile: hasSetupZone,
          orders: { deploy, withdraw },
          whyNotEnd: whyDeploymentUnfinished,
          next: [...intoStart, { target: to('allied.staging') }],
        }),
        fire: phase('german.fire', { opening: openFirePhase, orders: FIRE, next: 'german.movement' }),
        movement: phase('german.movement', { orders: MOVEMENT, next: 'german.assault' }),
        assault: phase('german.assault', { orders: ASSAULT, closing: endPlayerTurn, next: 'allied.fire' }),
      },
    },

    allied: {
      initial: 'fire',
      states: {
        planning: phase('allied.planning', {
          onlyWhile: hasWavesToPlan,
          orders: { assign, withdraw: unassign },
          whyNotEnd: whyPlanUnfinished,
          next: 'german.setup',
        }),
        fire: phase('allied.fire', { opening: openFirePhase, orders: { ...FIRE, naval }, next: 'allied.landing' }),
        landing: phase('allied.landing', {
          onlyWhile: hasBoatsAfloat,
          orders: { land },
          whyNotEnd: whyLandingUnfinished,
          next: 'allied.movement',
        }),
        movement: phase('allied.movement', { orders: MOVEMENT, next: 'allied.staging' }),
        staging: phase('allied.staging', {
          onlyWhile: hasWaveToStage,
          opening: stageAsAssigned,
          orders: { stage },
          whyNotEnd: whyStagingUnfinished,
          next: [{ guard: when(isBeforeFirstTurn), target: to('endOfTurn') }, { target: to('allied.assault') }],
        }),
        assault: phase('allied.assault', { orders: ASSAULT, closing: endPlayerTurn, next: 'endOfTurn' }),
      },
    },

    endOfTurn: {
      always: [
        { guard: when(isLastTurn), target: 'over' },
        { actions: follow(beginNextTurn), target: 'german.fire' },
      ],
    },

    ...procedures,

    // Every order and procedure comes back here: on to the procedure under way, or else the phase.
    router: { always: [{ guard: when(isWipeOut), target: 'over' }, ...intoProcedure, ...intoPhase('orders')] },

    over: { entry: follow(endGame) },
  },
});
