import { CHARGES_CARRIED } from '../../modules/bocage/charges.ts';
import { isPatrol } from '../../modules/recon/rule-hooks.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { isTank, SIDES } from '../../scenario/vocabulary.ts';
import { patrolMarksOf } from '../board/modules/patrols.ts';
import { type Chit, type ChitGroup, copies, reminders, unitsThat } from './chit.ts';

const GAPS_A_TANK = 3;
const REGISTRATIONS_A_PATROL = 3;

function bocageChits(scenario: Scenario): Chit[] {
  const { board, modules } = scenario;
  const charges = SIDES.flatMap((side) =>
    copies(CHARGES_CARRIED * unitsThat(scenario, (it) => it.side === side && it.type.kind === 'engineer'), {
      is: 'charge',
      side,
    }),
  );
  const tanks = unitsThat(scenario, ({ type }) => isTank(type));
  const driven = modules.bocage?.crossing === 'banks' ? GAPS_A_TANK * tanks : 0;
  return [
    ...charges,
    ...copies(Math.min(charges.length + driven, board.hedges.size, 40) + board.wire.size, { is: 'gap' }),
  ];
}

function nightChits(scenario: Scenario): Chit[] {
  const germans = unitsThat(scenario, ({ side }) => side === 'german');
  return [
    ...[...patrolMarksOf(scenario).values()].flatMap((mark) => copies(Math.min(germans, 20), { is: 'chip', mark })),
    ...copies(REGISTRATIONS_A_PATROL * unitsThat(scenario, isPatrol), { is: 'registered' }),
  ];
}

/** 16.1: enough for every piece to be in the bag at once. */
function tokens(scenario: Scenario): Chit[] {
  const batteries = scenario.modules.bag?.batteries ?? [];
  return [
    ...SIDES.flatMap((side) => {
      const units = unitsThat(scenario, (it) => it.side === side && !isPatrol(it));
      const ships = Number(side === 'allied' && scenario.options.navalPoints > 0);
      const pieces = units + ships + batteries.filter((it) => it.side === side).length;
      return copies(pieces, { is: 'token', token: side, word: scenario.sides[side] });
    }),
    { is: 'token', token: 'timer', word: 'Timer' },
  ];
}

export function moduleChitGroups(scenario: Scenario): ChitGroup[] {
  const { bocage, recon, bag } = scenario.modules;
  const marks = [
    ...reminders(scenario, 2 / 3, 'acted', 'Has acted'),
    ...reminders(scenario, 1 / 4, 'covered', 'In cover'),
  ];
  return [
    { title: 'Charges, and gaps in hedges or wire', chits: bocage ? bocageChits(scenario) : [] },
    { title: 'The patrols’ chips and registrations', chits: recon ? nightChits(scenario) : [] },
    { title: 'Tokens for the bag', chits: bag ? tokens(scenario) : [] },
    { title: 'Reminders for the bag', chits: bag ? marks : [] },
  ];
}
