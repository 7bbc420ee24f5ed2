import { whyNot } from '../../game/legality.ts';
import { MINUTES_AN_ACTION, minutesLeft, reconOf } from '../../modules/recon/clock.ts';
import { isHome } from '../../modules/recon/patrols.ts';
import { hasNote } from '../../modules/recon/record.ts';
import { goesOutByNight, isPatrol } from '../../modules/recon/rule-hooks.ts';
import { whyNotSetOff } from '../../rules/movement.ts';
import { routesOf } from '../../rules/reach.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { type Advice, advise, firstAdvice, sum } from '../advice.ts';
import type { Chance } from '../chance.ts';
import type { Errand } from './errand.ts';
import { chargesFor, lieUp } from './sappers.ts';
import { scoutingFor, sectorOf } from './scouting.ts';
import { suspicionIn } from './suspicion.ts';
import { actionsToGetHome, type Walker, walkerFor } from './walker.ts';

/** The least worth for each action that pays for the risk of staying out. */
const WORTH_THE_RISK = 0.04;
/** The share of a longer way home that counts against an errand, since later errands share it. */
const WAY_BACK = 0.5;

const DAWN: Advice = { order: { type: 'end' }, reason: 'The night has no more to give, so let dawn come.' };

function isAbroad(position: Position, unit: Unit): boolean {
  if (!goesOutByNight(unit) || unit.carrier) return false;
  return unit.status === 'ashore' || (unit.status === 'waiting' && !whyNotSetOff(position, unit));
}

function rally(unit: Unit): Advice {
  return advise(unit, 'rally, as nothing else can be done until then', { type: 'rally', unit: unit.id });
}

function pursue(position: Position, { walker, post, order, what }: Errand): Advice | null {
  const { unit } = walker;
  if (unit.dispersed) return rally(unit);
  if (unit.hex === post) return whyNot(position, order) ? null : advise(unit, what, order);
  const move = walker.moveTowards(post);
  return move ? advise(unit, `go up to ${post}, to ${what}`, move) : null;
}

/** The errands that leave every patrol time to get home, the best for its actions first. */
function ranked(errands: readonly Errand[], spare: number): Errand[] {
  const rateOf = ({ walker, post, worth, tries }: Errand): number => {
    const there = walker.actionsTo(post);
    const back = isPatrol(walker.unit) ? walker.actionsHomeFrom(post) - actionsToGetHome(walker) : 0;
    const isInTime = there + (there > 0 ? Math.ceil(tries) : 1) + back <= spare;
    return isInTime ? worth / (there + tries + WAY_BACK * Math.max(back, 0)) : 0;
  };
  return errands
    .map((errand) => ({ errand, rate: rateOf(errand) }))
    .filter(({ rate }) => rate > WORTH_THE_RISK)
    .sort((a, b) => b.rate - a.rate)
    .map(({ errand }) => errand);
}

/** 15.4: a move to the side of a patrol that lacks some of its chips, if that is as near home as any other. */
function meet(position: Position, walker: Walker, patrols: readonly Unit[], due: number): Advice | null {
  const { board } = position.scenario;
  const { unit } = walker;
  const { chips } = reconOf(position);
  const lacksNews = ({ id }: Unit): boolean =>
    chips.some(({ patrol, hex }) => patrol === unit.id && !hasNote(chips, { patrol: id, hex }));
  return firstAdvice(patrols.filter(lacksNews), ({ hex: there, name }) => {
    const route = routesOf(position, unit).find(
      ({ hex, path }) =>
        there &&
        board.distance(hex, there) <= 1 &&
        walker.actionsHomeFrom(hex) <= due &&
        !path.some((step) => walker.closed.has(step)),
    );
    const what = `meet ${name} on the way home, to exchange sightings`;
    return route ? advise(unit, what, { type: 'move', unit: unit.id, path: route.path }) : null;
  });
}

function goHome(position: Position, walker: Walker, patrols: readonly Unit[]): Advice | null {
  const { unit, home } = walker;
  if (isHome(unit)) return advise(unit, 'come in and report', { type: 'return', unit: unit.id });
  if (!home) return null;
  if (unit.dispersed) return rally(unit);
  const move = walker.moveTowards(home);
  if (!move) return null;
  const due = walker.actionsHomeFrom(move.path.at(-1) ?? home);
  return meet(position, walker, patrols, due) ?? advise(unit, `make for ${home}, to be home before dawn`, move);
}

/** The next action of the British night. */
export function patrolAdvice(position: Position, chance: Chance): Advice {
  const { chips, registrations } = reconOf(position);
  const suspicion = suspicionIn(position);
  const walkers = position.state.units.filter((it) => isAbroad(position, it)).map((it) => walkerFor(position, it));
  const [scouts, sappers] = [walkers.filter((it) => isPatrol(it.unit)), walkers.filter((it) => !isPatrol(it.unit))];
  const patrols = scouts.map(({ unit }) => unit);
  const spare = Math.floor(minutesLeft(position) / MINUTES_AN_ACTION) - sum(scouts, actionsToGetHome);
  const errands = [
    ...scouts.flatMap((it) => scoutingFor(position, it, sectorOf(position, patrols, it.unit), suspicion)),
    ...sappers.flatMap((it) => chargesFor(position, it, suspicion)),
  ];
  const queue = ranked(chance.shuffled(errands.filter(({ worth }) => worth > 0)), spare);
  const idle = sappers.filter((it) => spare > 0 && !queue.some(({ walker }) => walker === it));
  const notesOf = ({ unit }: Walker): number =>
    [...chips, ...registrations].filter((it) => it.patrol === unit.id).length;
  const richestFirst = scouts.toSorted((a, b) => notesOf(b) - notesOf(a));
  return (
    firstAdvice(idle, (it) => lieUp(position, it, suspicion)) ??
    firstAdvice(queue, (errand) => pursue(position, errand)) ??
    firstAdvice(richestFirst, (it) => goHome(position, it, patrols)) ??
    DAWN
  );
}
