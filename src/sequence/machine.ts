import { endActivation } from '../modules/bag/rounds.ts';
import { hasBag } from '../modules/bag/tokens.ts';
import { call } from '../modules/contacts/support.ts';
import { isQuick } from '../modules/quick/battle.ts';
import { hasRecon, hasTimeLeft } from '../modules/recon/clock.ts';
import { breakDawn } from '../modules/recon/patrols.ts';
import { deploy, hasSetupZone, whyDeploymentUnfinished, withdraw } from '../rules/deployment.ts';
import { hasBoatsAfloat, land, whyLandingUnfinished } from '../rules/landing.ts';
import { naval } from '../rules/naval.ts';
import { assign, hasWavesToPlan, unassign, whyPlanUnfinished } from '../rules/planning.ts';
import { hasWaveToStage, stage, stageAsAssigned, whyStagingUnfinished } from '../rules/staging.ts';
import type { Position } from '../rules/state.ts';
import { beginNextTurn, endPlayerTurn, isBeforeFirstTurn, isLastTurn, openFirePhase } from '../rules/turns.ts';
import { endGame, isOverOutright } from '../rules/victory.ts';
import { hasWorksToPlace, lift, place } from '../rules/works.ts';
import { isSetupPhase, PHASES, TURN_PHASES } from '../scenario/vocabulary.ts';
import { ALLIED_ACTIVATION, ASSAULT, FIRE, GERMAN_ACTIVATION, MOVEMENT, PATROL } from './orders.ts';
import { type Context, follow, goesOnBy, sequence, type Transition, takeOverride, to, when } from './parts.ts';
import { phase } from './phase.ts';
import { procedures } from './procedures.ts';
import { quickOrders, quickTurns } from './quick-turns.ts';
import { rounds } from './rounds.ts';

const intoPhase = (step: 'opening' | 'orders' | 'skipped'): Transition[] =>
  PHASES.map((name) => ({ guard: when(({ state }) => state.phase === name), target: to(`${name}.${step}`) }));

/** Under the bag, a scenario that starts in some phase of a turn starts that round. */
const startsRound = (position: Position): boolean => hasBag(position) && !isBeforeFirstTurn(position);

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
        begin: [
          { guard: when((it) => startsRound(it) && !isSetupPhase(it.state.phase)), target: 'bag' },
          ...intoPhase('opening'),
        ],
        override: [
          { guard: goesOnBy('adjudicate'), actions: takeOverride, target: 'over' },
          { guard: goesOnBy('skip'), actions: takeOverride, target: 'skipping' },
          { actions: takeOverride, target: 'resuming' },
        ],
      },
    },

    // 3.10: after an override.
    skipping: { always: intoPhase('skipped') },
    resuming: { always: [{ guard: when(isOverOutright), target: 'over' }, ...intoPause, { target: 'router' }] },

    german: {
      initial: 'fire',
      states: {
        works: phase('german.works', { onlyWhile: hasWorksToPlace, orders: { place, lift }, next: 'allied.planning' }),
        setup: phase('german.setup', {
          onlyWhile: hasSetupZone,
          orders: { deploy, withdraw },
          whyNotEnd: whyDeploymentUnfinished,
          next: [{ guard: when(startsRound), target: to('bag') }, ...intoStart, { target: to('allied.staging') }],
        }),
        fire: phase('german.fire', { opening: openFirePhase, orders: FIRE, next: 'german.movement' }),
        movement: phase('german.movement', { orders: MOVEMENT, next: 'german.assault' }),
        assault: phase('german.assault', { orders: ASSAULT, closing: endPlayerTurn, next: 'allied.fire' }),
        activation: phase('german.activation', { orders: GERMAN_ACTIVATION, closing: endActivation, next: 'bag.draw' }),
        orders: quickOrders('german'),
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
        fire: phase('allied.fire', {
          opening: openFirePhase,
          orders: { ...FIRE, naval, barrage: call },
          next: 'allied.landing',
        }),
        landing: phase('allied.landing', {
          onlyWhile: hasBoatsAfloat,
          orders: { land },
          whyNotEnd: whyLandingUnfinished,
          next: [{ guard: when(hasBag), target: to('allied.staging') }, { target: to('allied.movement') }],
        }),
        movement: phase('allied.movement', { orders: MOVEMENT, next: 'allied.staging' }),
        staging: phase('allied.staging', {
          onlyWhile: hasWaveToStage,
          opening: stageAsAssigned,
          orders: { stage },
          whyNotEnd: whyStagingUnfinished,
          next: [
            { guard: when(isBeforeFirstTurn), target: to('allied.patrol') },
            { guard: when(hasBag), target: to('bag.endOfRound') },
            { target: to('allied.assault') },
          ],
        }),
        assault: phase('allied.assault', { orders: ASSAULT, closing: endPlayerTurn, next: 'endOfTurn' }),
        patrol: phase('allied.patrol', {
          onlyWhile: hasTimeLeft,
          orders: PATROL,
          next: [
            { guard: when(hasRecon), actions: follow(breakDawn), target: to('endOfTurn') },
            { guard: when(isQuick), target: to('quick.initiative') },
            { target: to('endOfTurn') },
          ],
        }),
        activation: phase('allied.activation', { orders: ALLIED_ACTIVATION, closing: endActivation, next: 'bag.draw' }),
        orders: quickOrders('allied'),
      },
    },

    bag: rounds,
    quick: quickTurns,

    endOfTurn: {
      always: [
        { guard: when((it) => isLastTurn(it) || isOverOutright(it)), target: 'over' },
        { guard: when(isQuick), actions: follow(beginNextTurn), target: 'quick' },
        { guard: when(hasBag), actions: follow(beginNextTurn), target: 'bag' },
        { actions: follow(beginNextTurn), target: 'german.fire' },
      ],
    },

    ...procedures,

    // Every order and procedure comes back here: on to the procedure under way, or else the phase.
    router: { always: [{ guard: when(isOverOutright), target: 'over' }, ...intoProcedure, ...intoPhase('orders')] },

    over: { entry: follow(endGame) },
  },
});
