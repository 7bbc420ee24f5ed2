import { canAct } from '../game/choices.ts';
import { decision, type Game } from '../game/game.ts';
import { known } from '../game/knowledge.ts';
import { whyNot } from '../game/legality.ts';
import { whoWouldTakeCover } from '../modules/bag/cover.ts';
import type { Position, Unit } from '../rules/state.ts';
import { isLed } from '../rules/units.ts';
import type { Command, NightSettings } from '../table/night-settings.ts';
import { passesByItself } from '../table/undoing.ts';

export function leaderOf(commands: readonly Command[], { side, formation }: Unit): Command | undefined {
  const own = commands.filter((command) => command.side === side);
  return own.find(({ formations }) => formation !== null && formations.includes(formation)) ?? own[0];
}

/** 3.11: the position with the side's other commands' units marked, so that the rules refuse them orders. */
export function asLedBy(position: Position, commands: readonly Command[], { id, side }: Command): Position {
  if (commands.filter((it) => it.side === side).length === 1) return position;
  const { scenario, state } = position;
  const units = state.units.map((unit) => {
    // A passenger does as its carrier's command says, until it is set down.
    const leader = leaderOf(commands, state.units.find((it) => it.id === unit.carrier) ?? unit);
    return unit.side === side && leader && leader.id !== id ? { ...unit, ledBy: leader.name } : unit;
  });
  return { scenario, state: { ...state, units } };
}

/** The position that a command's orders are judged on. */
export function positionOf(game: Game, commands: readonly Command[], command: Command): Position {
  return asLedBy(known(game.position, command.side), commands, command);
}

/** Has the command a say in the interrupt under way: a unit under fire that could take cover, or else one that can act? */
function hasASay(position: Position): boolean {
  const { pending, units } = position.state;
  const [top] = pending;
  return top?.kind === 'cover'
    ? whoWouldTakeCover(position, top.attack).some(isLed)
    : units.some((unit) => canAct(position, unit));
}

/** The commands that the game's decision is waiting for. With none, it passes by itself. */
export function stillDeciding(game: Game, { commands, ready, passed }: NightSettings): Command[] {
  const asked = decision(game);
  return commands.filter((command) => {
    if (command.side !== asked?.seat) return false;
    const position = positionOf(game, commands, command);
    if (asked.kind !== 'orders') return !passed.includes(command.id) && hasASay(position);
    return ready.includes(command.id)
      ? whyNot(position, { type: 'end' }) !== null
      : !passesByItself(position, position);
  });
}
