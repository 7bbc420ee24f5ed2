import { endRound, openDraw, openRound } from '../modules/bag/rounds.ts';
import { drawToken, isBagEmpty, tokenAt, tokensInOrder } from '../modules/bag/tokens.ts';
import type { Position } from '../rules/state.ts';
import { SIDES } from '../scenario/vocabulary.ts';
import { follow, type StateConfig, type Transition, to, when } from './parts.ts';
import { rollingWith } from './rolling.ts';

const tokensIn = (position: Position): number => tokensInOrder(position).length;

const draws = (isDue: (position: Position) => boolean): Transition[] =>
  SIDES.map((side) => ({
    guard: when((position, _, face) => isDue(position) && tokenAt(position, face) === side),
    actions: follow(drawToken),
    target: to(`${side}.activation`),
  }));

/** 16.2: a round is one draw after another, each with its activation, until the timer or the last token. */
export const rounds: StateConfig = {
  initial: 'round',
  states: {
    round: { always: { actions: follow(openRound), target: to('router') } },
    draw: {
      initial: 'opening',
      states: {
        opening: { always: { actions: follow(openDraw), target: to('router') } },
        orders: {
          always: [{ guard: when(isBagEmpty), target: 'closed' }, ...draws((position) => tokensIn(position) === 1)],
          ...rollingWith(tokensIn, 'draw', [...draws(() => true), { actions: follow(drawToken), target: 'closed' }]),
        },
        skipped: { always: 'closed' },
        // 16.11: the boats come in as the round ends.
        closed: { always: to('allied.landing') },
      },
    },
    endOfRound: { always: { actions: follow(endRound), target: to('endOfTurn') } },
  },
};
