import assert from 'node:assert/strict';
import { Chance } from '../../src/ai/chance.ts';
import { computerAdvice } from '../../src/ai/computer.ts';
import { featuresIn } from '../../src/game/features.ts';
import { known } from '../../src/game/knowledge.ts';
import { override } from '../../src/game/referee/override.ts';
import { Replay } from '../../src/game/replay.ts';
import {
  decision,
  type Game,
  newGame,
  type Order,
  openGame,
  play,
  RuleError,
  type Scenario,
  saveGame,
} from '../../src/index.ts';
import type { Feature } from '../../src/modules/overrides.ts';
import { afterAction } from '../../src/report/after-action.ts';
import type { Override } from '../../src/rules/overrides.ts';
import type { Position, Unit } from '../../src/rules/state.ts';
import { LIGHTS, WEATHERS } from '../../src/scenario/contacts-schema.ts';
import { MARKER_KINDS, SIDES, sideOf } from '../../src/scenario/vocabulary.ts';
import { outcomesOf, questionIn } from '../../src/words/faces.ts';
import { logOf } from '../../src/words/log.ts';

type Chooser = <Item>(items: readonly Item[]) => Item;

/** An override of the optional rules' things, near a unit or where a charge lies. */
function anyModuleOverride({ scenario, state }: Position, one: Chooser, unit: Unit, other: Unit): Override {
  const { board, modules } = scenario;
  const [from, side] = [unit.hex ?? one(board.hexes).id, one(SIDES)];
  const hex = one(board.hex(from).neighbours);
  const hexside = one([board.hexside(from, hex), one(state.charges ?? [])?.hexside ?? `${hex}-${from}`]);
  const battery = one(modules.bag?.batteries ?? [])?.id ?? 'none';
  const shaken = (one(state.units.filter(({ dispersed }) => dispersed)) ?? unit).id;
  const allow = (order: Order): Override => ({ type: 'allow', order });
  const bocage: Override[] = [
    { type: one(['add-barrier', 'remove-barrier'] as const), barrier: one(['hedge', 'wire'] as const), hexside },
    { type: one(['add-charge', 'remove-charge'] as const), side, hexside },
    allow({ type: one(['lay', 'cut'] as const), unit: unit.id, hex }),
    allow({ type: 'blow', unit: unit.id, hexside }),
  ];
  const night: Override[] = [
    { type: 'set-clock', minutesLeft: one([3, 20, 60, 90, 120, 150, 9999]) },
    allow({ type: one(['spot', 'register'] as const), unit: unit.id, hex: one(board.hexes).id }),
    allow(
      one<Order>([
        { type: 'return', unit: unit.id },
        { type: 'rally', unit: shaken },
      ]),
    ),
  ];
  const bag: Override[] = [
    { type: 'set-shots', battery, shots: one([0, 2]) },
    { type: 'set-activation', unit: unit.id, stage: one(['ready', 'spent', 'in-cover'] as const) },
    { type: 'change-draw', token: one([...SIDES, 'timer'] as const) },
    allow({ type: 'barrage', battery, hex }),
    allow({ type: 'rally', unit: shaken, ...one([{}, { by: other.id }]) }),
  ];
  const inPlay = [modules.bocage && bocage, state.phase === 'allied.patrol' && night, modules.bag && bag];
  return one(one([...inPlay, ...inPlay, one([bocage, night, bag])].filter((it) => it !== undefined && it !== false)));
}

/** An override of a mission's things or a quick battle's, near a unit, a marker or a dump. */
function anyFieldOverride({ scenario, state }: Position, one: Chooser, unit: Unit, other: Unit): Override {
  const { board, modules } = scenario;
  const beside = one(board.hex(unit.hex ?? one(board.hexes).id).neighbours);
  const lying = [...Object.values(featuresIn(state)).flat(), ...(state.contacts?.markers ?? []).map(({ hex }) => hex)];
  const hex = one([beside, one(lying) ?? beside]);
  const battery = one(modules.contacts?.support ?? [])?.id ?? 'none';
  const shaken = (one(state.units.filter(({ dispersed }) => dispersed)) ?? other).id;
  const allow = (order: Order): Override => ({ type: 'allow', order });
  const feature = (...kinds: Feature[]): Override => ({
    type: one(['add-feature', 'remove-feature'] as const),
    feature: one(kinds),
    hex,
  });
  const mission: Override[] = [
    { type: 'add-contact', hex, grade: 'B', table: one(modules.contacts?.tables ?? [])?.id ?? 'none' },
    { type: 'remove-contact', hex },
    feature('smoke', 'flare', 'foxholes'),
    { type: 'set-visibility', light: one(LIGHTS), weather: one(WEATHERS) },
    { type: 'set-ammunition', unit: unit.id, shots: one([0, 2]) },
    { type: 'set-shots', battery, shots: one([0, 3]) },
    allow({ type: 'barrage', battery, hex: other.hex ?? hex }),
    allow({ type: one(['breach', 'mark'] as const), unit: unit.id, hex: beside }),
  ];
  const quick: Override[] = [
    feature('fuel', 'kit'),
    { type: 'set-orders', orders: one([0, 1, 5]) },
    { type: 'set-tally', side: one(SIDES), tally: one([0, 1, 2]) },
    { type: 'move', unit: unit.id, hex: one([hex, one(board.hexes).id, state.quick?.flags?.[one(SIDES)].hex ?? hex]) },
    allow({ type: 'shoot', unit: unit.id, hex }),
    allow({ type: 'bombard', unit: unit.id, hex: other.hex ?? hex }),
    allow({ type: 'rally', unit: shaken, by: unit.id }),
  ];
  return one(one([...Array<Override[]>(5).fill(modules.quick ? quick : mission), mission, quick]));
}

/** What a quick battle takes for granted. */
function checkQuick({ state: { quick, units, phase, result } }: Position): void {
  if (!quick || result) return;
  for (const { hex, bearer } of Object.values(quick.flags ?? {})) {
    const unit = units.find(({ id }) => id === bearer);
    if (bearer) assert.deepEqual([unit?.hex, unit?.carrier], [hex, null], 'a flag is with its bearer, on foot');
  }
  for (const { id, side, hex, duty } of units) {
    assert.ok(!hex || !quick.fuel.includes(hex), `${id} stands in fuel`);
    if (duty === 'ready') assert.ok(quick.ordersLeft > 0, `${id} is ready with no order left`);
    if (duty === 'ready' || duty === 'active') assert.equal(phase, `${side}.orders`, `${id} is ${duty} out of turn`);
  }
}

/** What the bag and the night take for granted. */
function checkModules({ scenario, state: { bag, recon, phase, units, pending, result } }: Position): void {
  if (result) return;
  if (bag) {
    const token = bag.drawn === 'timer' ? null : bag.drawn;
    assert.equal(token, phase.endsWith('activation') ? sideOf(phase) : null, `the token in hand during ${phase}`);
    assert.ok(token || !bag.acting, 'a piece acts with no token');
    for (const { id, side, status, carrier, activation } of units) {
      const isTaken = bag.acting !== null && side === token;
      if (!isTaken) assert.doesNotMatch(activation?.stage ?? '', /waiting|active/, `${id} is held by no token`);
      else if (status === 'ashore' && !carrier) assert.notEqual(activation?.stage, 'ready', `${id} can share a token`);
    }
  }
  if (recon) {
    assert.equal(scenario.board.sightLimit !== null, phase === 'allied.patrol', `the light during ${phase}`);
    assert.ok(recon.minutes >= 0, 'the clock is before dusk');
    assert.ok(pending.length > 0 || recon.sighted === null, 'a sighting outlasts its shot');
  }
}

/** Any override at all, though mostly of the units and hexes that the procedure under way is about. */
function anyOverride({ position: { scenario, state }, history }: Game, chance: Chance): Override {
  const one: Chooser = <Item>(items: readonly Item[]) => items[chance.between(0, items.length - 1)] as Item;
  const busy = state.units.filter(({ id }) => JSON.stringify(state.pending).includes(`"${id}"`));
  const anyUnit = () => one(busy.length > 0 && chance.between(0, 2) > 0 ? busy : state.units);
  const near = (hex: string | null) =>
    hex ? one([hex, ...scenario.board.hex(hex).neighbours]) : one(scenario.board.hexes).id;
  const [{ id: unit, hex: from }, other] = [anyUnit(), anyUnit()];
  const [hex, marker] = [near(one([from, other.hex])), one(MARKER_KINDS)];
  const { bocage, recon, bag, contacts, quick } = scenario.modules;
  if ((bocage || recon || bag || contacts || quick) && chance.between(0, 1) === 0) {
    const actor = one([
      anyUnit(),
      one(state.units.filter(({ hex, side }) => hex && side === sideOf(state.phase))) ?? other,
    ]);
    const isField = quick || (contacts && (!bocage || chance.between(0, 3) > 0));
    return (isField ? anyFieldOverride : anyModuleOverride)({ scenario, state }, one, actor, other);
  }
  const order = one<Order>([
    { type: 'move', unit, path: [hex] },
    { type: 'fire', units: [one(state.units).id], targets: [unit] },
    { type: one(['assault', 'overrun'] as const), units: [unit], hex },
    { type: one(['deploy', 'stage', 'land', 'plot', 'demolish', 'bridge'] as const), unit, hex },
    { type: 'assign', unit, turn: chance.between(0, 4), hex },
    { type: 'naval', hex, points: 20 },
    { type: 'place', marker: 'mines', hex },
    { type: 'load', unit, carrier: other.id },
    { type: one(['unload', 'carpet'] as const), unit },
    { type: 'clear', unit, marker: 'mines' },
  ]);
  return one<Override>([
    { type: 'move', unit, hex },
    { type: 'revive', unit: one(state.units).id, hex },
    { type: one(['remove', 'disperse', 'rally'] as const), unit },
    { type: one(['remove', 'disperse', 'rally'] as const), unit },
    { type: 'add', unitType: one(scenario.unitTypes).id, hex },
    { type: 'add-marker', marker, hex, ...(marker === 'fort' && { defence: 12 }) },
    { type: 'remove-marker', marker, hex },
    { type: 'allow', order },
    { type: 'allow', order },
    { type: 'allow', order },
    chance.between(0, 9) > (state.phase === 'allied.patrol' ? 8 : 0)
      ? { type: 'skip' }
      : one<Override>([{ type: 'add-turns', turns: 1 }, { type: 'last-turn' }]),
    one<Override>([
      { type: 'change-roll', value: one([1, 6] as const) },
      { type: 'rewind', length: Math.max(history.length - chance.between(1, 4), 1) },
    ]),
  ]);
}

/**
 * Plays a game in which the referee meddles at random, most of all in interrupts. Throws on a crash, a dead end, an
 * endless game or a save that reopens differently. Gives the overrides made, each marked if it was in an interrupt.
 */
export function meddle(scenario: Scenario, seed: number): string[] {
  const chance = new Chance(seed, 0);
  const made: string[] = [];
  let game = newGame(scenario);
  for (let asked = decision(game), orders = 0; asked; asked = decision(game), orders++) {
    assert.ok(orders < 20_000, `seed ${seed} does not end`);
    const isInterrupt = game.position.state.pending.length > 0;
    // The night would otherwise be over before the referee had stirred.
    const isDue = game.position.state.phase === 'allied.patrol' && !isInterrupt && chance.between(1, 10) > 1;
    if (isDue || chance.between(1, isInterrupt ? 2 : 5) === 1) {
      const given = anyOverride(game, chance);
      try {
        game = override(game, given);
        checkModules(game.position);
        checkQuick(game.position);
        made.push(`${given.type}${isInterrupt ? ' in an interrupt' : ''}`);
        if (given.type === 'allow') made.push(`allow ${given.order.type}`);
        if (chance.between(1, 6) === 1) assert.deepEqual(openGame(saveGame(game)).position.state, game.position.state);
      } catch (cause) {
        if (!(cause instanceof RuleError))
          throw new Error(`seed ${seed}, ${JSON.stringify(given)}: ${cause}`, { cause });
      }
    } else if (asked.seat === 'dice') {
      const question = questionIn(game.position);
      if (asked.purpose !== 'draw')
        assert.equal(question?.sides, asked.sides, `seed ${seed} has no question for its die`);
      if (question) assert.doesNotMatch(JSON.stringify(outcomesOf(question)), /undefined|""/);
      game = play(game, { type: 'roll', value: chance.between(1, asked.sides) } as Order);
    } else
      game = play(
        game,
        computerAdvice(seed % 2 ? 'random' : 'recruit', known(game.position, asked.seat), seed, orders).order,
      );
  }
  const reopened = openGame(saveGame(game));
  assert.ok(reopened.position.state.result, `seed ${seed} asks for nothing, but has no result`);
  for (const side of SIDES) logOf(new Replay(reopened, side).events, reopened.position.scenario);
  const { losses } = afterAction(reopened, 'referee');
  const lost = reopened.position.state.units.filter(({ status }) => status === 'eliminated');
  assert.equal(losses.allied.total + losses.german.total, lost.length, `seed ${seed} is reported with other losses`);
  return made;
}
