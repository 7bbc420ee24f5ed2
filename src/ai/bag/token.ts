import { activeUnit } from '../../modules/bag/activation.ts';
import { bagOf, hasYetToAct } from '../../modules/bag/tokens.ts';
import { isPlaced } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/state.ts';
import { whyNotFit } from '../../rules/units.ts';
import { type Advice, best } from '../advice.ts';
import type { Chance } from '../chance.ts';
import { cancelPlot } from '../habits/shelling.ts';
import { barrageUses } from './barrages.ts';
import { choreUses } from './chores.ts';
import { command, restOf, selfRally } from './rallies.ts';
import type { Situation, Use } from './situation.ts';
import { bestUse } from './uses.ts';

/** A use must gain this much, or units would shuffle about for nothing. */
const WORTH_A_TOKEN = 0.03;
/** In hexes: an enemy this near that has yet to act is a reason to keep a unit in hand. */
const WATCHED = 4;

function reserveOf({ position, enemies, temper }: Situation, unit: Unit): number {
  const { board } = position.scenario;
  const isWatching =
    isPlaced(unit) && enemies.some((enemy) => hasYetToAct(enemy) && board.distance(enemy.hex, unit.hex) <= WATCHED);
  return isWatching ? temper.reserve : 0;
}

/** Each is net of what the unit would keep by not acting. */
function unitUses(situation: Situation, unit: Unit): Use[] {
  const kept = restOf(situation, unit) + reserveOf(situation, unit);
  return [bestUse(situation, unit), selfRally(situation, unit)].flatMap((use) =>
    use ? { ...use, value: use.value - kept } : [],
  );
}

function skip(situation: Situation, ready: readonly Unit[]): Advice {
  const resting = ready.find((unit) => restOf(situation, unit) > 0);
  const watching = ready.find((unit) => reserveOf(situation, unit) > 0);
  const why = resting
    ? `${resting.name} recovers by resting`
    : watching
      ? `${watching.name} waits for a passing shot`
      : 'no piece would gain by it';
  return { order: { type: 'end' }, reason: `Skip this token: ${why}.` };
}

/** The timer may end the round at the next draw, so the use that gains most comes first. */
function spend(situation: Situation, chance: Chance): Advice {
  const ready = situation.units.filter((unit) => !whyNotFit(unit));
  const uses = [
    ...ready.flatMap((unit) => unitUses(situation, unit)),
    ...barrageUses(situation),
    ...choreUses(situation),
  ].filter(({ value }) => value > WORTH_A_TOKEN);
  const swayed = ({ value }: Use): number => value + (situation.temper.whim * chance.between(0, 100)) / 100;
  return best(uses, swayed)?.advice ?? skip(situation, ready);
}

function carryOn(situation: Situation): Advice {
  const unit = activeUnit(situation.position);
  const use = unit && bestUse(situation, unit);
  const found = best([...choreUses(situation), ...(use ? [use] : [])], ({ value }) => value);
  return found?.advice ?? { order: { type: 'end' }, reason: 'Nothing more is worth doing on this token.' };
}

/** 16.3. What takes no token is done first. */
export function onToken(situation: Situation, chance: Chance): Advice {
  const free = command(situation) ?? cancelPlot(situation);
  return free ?? (bagOf(situation.position).acting ? carryOn(situation) : spend(situation, chance));
}
