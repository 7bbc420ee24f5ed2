import { diceToCross, HITS_TO_STICK } from '../../modules/bocage/crossing.ts';
import { contactsOf, tableOf } from '../../modules/contacts/mission.ts';
import { needsToBreach, needsToMark } from '../../modules/contacts/pioneering.ts';
import { agencyOf, standInFor } from '../../modules/contacts/support.ts';
import { hexesCaught, ON_TARGET } from '../../modules/quick/barrage.ts';
import { dumpIn, quickOf, rulesOf } from '../../modules/quick/battle.ts';
import { fateOf, needsToShelter } from '../../modules/quick/blasts.ts';
import { damageBy, needsToHit } from '../../modules/quick/dumps.ts';
import { needsToRegister, needsToSpot } from '../../modules/recon/scouting.ts';
import { type Die, hitsIn } from '../../rules/dice.ts';
import { unitOf } from '../../rules/lookup.ts';
import type { Procedure, ProcedureOf } from '../../rules/procedures.ts';
import type { Placed, Position } from '../../rules/state.ts';
import type { Agency } from '../../scenario/contacts-schema.ts';
import { resultOn } from '../../scenario/die-table.ts';
import type { Asked } from '../faces.ts';
import { listed } from '../terms.ts';
import { resultName } from './contacts.ts';

interface Handful {
  readonly dice: readonly Die[];
  readonly count: number;
  readonly hits: number;
  readonly need: string;
}

export const WATCH_NEED = 'Seen if all are 5s or 6s';

/** One die of several, of which so many must show a 5 or a 6. */
function oneOfSeveral(
  { dice, count, hits, need }: Handful,
  met: string,
  missed: string,
): Pick<Asked, 'meaningOf' | 'among'> {
  const meaningOf = (die: Die): string => {
    const [scored, toCome] = [hitsIn([...dice, die]), count - dice.length - 1];
    if (scored >= hits) return met;
    return scored + toCome < hits ? missed : `${scored} of ${hits} hits so far`;
  };
  return { meaningOf, among: { dice, count, need } };
}

const onAtLeast =
  (needs: Die, success: string, failure: string): Asked['meaningOf'] =>
  (die) =>
    die >= needs ? success : failure;

function tableQuestion(position: Position, { table: id, hex, package: parcel }: ProcedureOf<'table'>): Asked {
  const { scenario } = position;
  const table = tableOf(position, id);
  return {
    title: `${table.name}${parcel ? `: ${resultName(scenario, parcel)}` : hex ? `, at ${hex}` : ''}`,
    rule: parcel ? '17.4' : hex ? '17.3' : '17.6',
    sides: table.die,
    meaningOf: (face) => resultName(scenario, resultOn(table, face)),
  };
}

function callQuestion(position: Position, { battery, hex }: ProcedureOf<'call'>): Asked {
  const agency = agencyOf(position, battery) as Agency;
  const standIn = standInFor(position, agency);
  return {
    title: `Will ${agency.name} fire on ${hex}?`,
    rule: '17.8',
    meaningOf: onAtLeast(agency.needs, 'The call is answered', standIn ? `Handed on to ${standIn.name}` : 'No answer'),
  };
}

function initiativeQuestion(position: Position): Asked {
  const [{ sides }, { alliedDie }] = [position.scenario, quickOf(position)];
  return {
    title: `The ${sides[alliedDie ? 'german' : 'allied']} roll for the initiative`,
    rule: '18.2',
    meaningOf(die) {
      if (!alliedDie) return `A ${die} to beat`;
      return die === alliedDie
        ? 'A tie: both roll again'
        : `${sides[die > alliedDie ? 'german' : 'allied']} side first`;
    },
  };
}

function reinforcementQuestion(position: Position, { side }: ProcedureOf<'reinforcement'>): Asked {
  const { sides, unitTypes } = position.scenario;
  const types = rulesOf(position).reinforcements[side];
  return {
    title: `Who joins the ${sides[side]} side?`,
    rule: '18.13',
    sides: types.length,
    meaningOf: (face) => unitTypes.find(({ id }) => id === types[face - 1])?.name ?? '',
  };
}

function unitQuestion(position: Position, top: Extract<Procedure, { unit: string }>): Asked | null {
  const unit = unitOf(position, top.unit);
  switch (top.kind) {
    case 'crossing': {
      const test = {
        dice: top.dice,
        count: diceToCross(unit),
        hits: HITS_TO_STICK,
        need: 'Stuck on two 5s or 6s',
      };
      return {
        title: `Will ${unit.name} get over the hedge?`,
        rule: '14.5',
        ...oneOfSeveral(test, 'Stuck', 'It gets over'),
      };
    }
    case 'watch': {
      const test = { ...top, hits: top.count, need: WATCH_NEED };
      return {
        title: `Do the sentries see ${unit.name}?`,
        rule: '15.5',
        ...oneOfSeveral(test, 'Seen, if any are near', 'Unseen'),
      };
    }
    case 'spotting':
      return {
        title: `What does ${unit.name} make out in ${top.hex}?`,
        rule: '15.3',
        meaningOf: onAtLeast(needsToSpot(position, top), 'A clear look', 'Nothing yet'),
      };
    case 'registration':
      return {
        title: `Will ${unit.name} register ${top.hex}?`,
        rule: '15.8',
        meaningOf: onAtLeast(needsToRegister(position, top), 'Registered', 'Not yet'),
      };
    case 'rally':
      return {
        title: `Will ${unit.name} rally?`,
        rule: top.rule,
        meaningOf: onAtLeast(top.needs, 'It rallies', 'Still dispersed'),
      };
    case 'breach': {
      const failure = contactsOf(position).isRaining ? 'Too wet to fire' : 'The wire holds';
      return {
        title: `Will ${unit.name} cut the wire?`,
        rule: '17.14',
        meaningOf: onAtLeast(needsToBreach(position), 'The wire is cut', failure),
      };
    }
    case 'marking': {
      const meaningOf = onAtLeast(needsToMark(position, top), 'A path is marked', 'No path yet');
      return {
        title: `Will ${unit.name} mark a path in ${top.hex}?`,
        rule: '17.15',
        meaningOf: (die) => (die === 1 ? 'A mine goes off' : meaningOf(die)),
      };
    }
    case 'potshot': {
      const hit = dumpIn(position, top.hex) ? `A hit, for ${damageBy(unit)} damage` : 'The fuel explodes';
      return {
        title: `Will ${unit.name} hit the dump in ${top.hex}?`,
        rule: '18.11',
        meaningOf: onAtLeast(needsToHit(position, unit as Placed, top.hex), hit, 'A miss'),
      };
    }
    case 'wound': {
      const fateBy = (hits: number): string => fateOf(unit as Placed, hits);
      const [sheltered, exposed] = [`Shelter: ${fateBy(top.hits - 1)}`, `No shelter: ${fateBy(top.hits)}`];
      return {
        title: `Will ${unit.name} find shelter?`,
        rule: '18.12',
        meaningOf: onAtLeast(needsToShelter(position, top) as Die, sheltered, exposed),
      };
    }
    default:
      return null;
  }
}

/** As `questionIn`, for the dice of the optional rules. */
export function moduleQuestionIn(position: Position): Asked | null {
  const { pending, phase, result } = position.state;
  const [top] = pending;
  if (!top) return phase === 'quick.initiative' && !result ? initiativeQuestion(position) : null;
  switch (top.kind) {
    case 'table':
      return tableQuestion(position, top);
    case 'call':
      return callQuestion(position, top);
    case 'reinforcement':
      return reinforcementQuestion(position, top);
    case 'salvo':
      return {
        title: `Does the barrage find ${top.hex}?`,
        rule: '18.10',
        meaningOf: onAtLeast(ON_TARGET, 'On target', 'One hex off'),
      };
    case 'burst':
      return {
        title: `Which hexes round ${top.hex} are caught?`,
        rule: '18.10',
        meaningOf: (die) => listed(hexesCaught(position.scenario.board, top.hex, die)) || 'None',
      };
    default:
      return 'unit' in top ? unitQuestion(position, top) : null;
  }
}
