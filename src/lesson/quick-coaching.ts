import { canAct, choicesOf, reachIn, targetsOf } from '../game/choices.ts';
import { dumpIn, quickOf, rulesOf } from '../modules/quick/battle.ts';
import { bearsFlag } from '../modules/quick/flags.ts';
import { sidesInCentre } from '../modules/quick/games.ts';
import { isAtLeast } from '../rules/attack.ts';
import { aimedFire } from '../rules/direct-fire.ts';
import { stackIn, unitOf } from '../rules/lookup.ts';
import type { Placed, Position } from '../rules/state.ts';
import { has } from '../rules/units.ts';
import { enemyOf, type Side } from '../scenario/vocabulary.ts';
import { listed } from '../words/terms.ts';
import type { Coach, Hint } from './coaching.ts';

function* chancesOf(position: Position, unit: Placed): Generator<Hint> {
  const { name, side } = unit;
  const sidesBeside = (hex: string): Side[] =>
    position.scenario.board.hex(hex).neighbours.flatMap((near) => stackIn(position, near).map((it) => it.side));
  for (const order of choicesOf(position, unit, ['shoot', 'rally'])) {
    if (order.type === 'rally')
      yield { text: `${name} can heal ${unitOf(position, order.unit).name}.`, rule: '18.4', hex: unit.hex };
    if (order.type !== 'shoot') continue;
    const [{ hex }, beside] = [order, sidesBeside(order.hex)];
    if (dumpIn(position, hex)) yield { text: `${name} can shoot at the supply dump.`, rule: '18.8', hex };
    else if (beside.length > 0 && !beside.includes(side))
      yield { text: `The enemy is next to the fuel in ${hex}, and ${name} can shoot it.`, rule: '18.11', hex };
  }
  for (const targets of canAct(position, unit, ['fire']) ? targetsOf(position, unit) : []) {
    const { column, hex } = aimedFire(position, [unit], targets);
    if (isAtLeast(column, '2-1'))
      yield { text: `${name} can fire at ${listed(targets.map((it) => it.name))} at ${column}.`, rule: '18.3', hex };
  }
  const kit = unit.dispersed && reachIn(position, unit).find(({ hex }) => quickOf(position).kits.includes(hex));
  if (kit) yield { text: `${name} can reach the aid kit in ${kit.hex}.`, rule: '18.4', hex: kit.hex };
}

function aimOf(position: Position, own: readonly Placed[], side: Side): Hint {
  const [{ game, bases, centre }, { flags }] = [rulesOf(position), quickOf(position)];
  switch (game) {
    case 'annihilation': {
      const hex = position.state.units.find((it) => it.side !== side && has(it, 'commander'))?.hex ?? undefined;
      return { text: 'Work towards the enemy commander. The barrage can reach him in any cover.', rule: '18.5', hex };
    }
    case 'flag': {
      const bearer = own.find((unit) => bearsFlag(position, unit));
      if (bearer) return { text: `Bring ${bearer.name} to any hex of your back edge.`, rule: '18.6', hex: bearer.hex };
      const isStolen = Boolean(flags?.[side].bearer);
      const hex = flags?.[isStolen ? side : enemyOf(side)].hex;
      const text = isStolen
        ? `Stop the unit in ${hex}, which has your flag.`
        : `Send foot to the flag in ${hex}, and guard your own.`;
      return { text, rule: '18.6', hex };
    }
    case 'crossroads': {
      const text = sidesInCentre(position).includes(enemyOf(side))
        ? 'The enemy is in the centre. One unit of yours there stops their points.'
        : 'Have a unit in the gold hexes as each turn ends, and keep the enemy out.';
      return { text, rule: '18.7', hex: centre[0] };
    }
    case 'demolition': {
      const hex = bases?.[enemyOf(side)];
      return { text: `Get a clear shot at the supply dump in ${hex}. A blast does 2 damage.`, rule: '18.8', hex };
    }
  }
}

/** Section 18 */
export const skirmishing: Coach = function* (position, own) {
  for (const unit of own) yield* chancesOf(position, unit);
  if (own[0]) yield aimOf(position, own, own[0].side);
};
