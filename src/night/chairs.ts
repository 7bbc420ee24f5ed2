import { canAct } from '../game/choices.ts';
import { decision, type Game } from '../game/game.ts';
import type { Order } from '../rules/orders.ts';
import type { Side } from '../scenario/vocabulary.ts';
import type { Command, NightSettings } from '../table/night-settings.ts';
import { PERSON } from '../table/settings.ts';
import type { Table } from '../table/table.ts';
import { Ahead } from './ahead.ts';
import type { Bulletin } from './bulletin.ts';
import { stillDeciding } from './commands.ts';
import type { Chair } from './messages.ts';

/** Who sits round a refereed table, and which of them the game is waiting for. */
export class Chairs {
  readonly table: Table;
  readonly #ahead = new Ahead();
  #deciding: { game: Game; night: NightSettings; commands: Command[] } | undefined;

  /** The table has a `night` in its settings. */
  constructor(table: Table) {
    this.table = table;
  }

  get night(): NightSettings {
    return this.table.settings.night as NightSettings;
  }

  commandAt(chair: Chair): Command | undefined {
    return this.night.commands.find(({ id }) => id === chair);
  }

  gameAt(chair: Chair): Game {
    const side = this.commandAt(chair)?.side;
    const { game } = this.table;
    return side === 'german' && this.#isPerson(side) ? this.#ahead.gameAfter(game, this.night.ahead) : game;
  }

  statusOf(command: Command): 'deciding' | 'ready' | null {
    const game = this.gameAt(command.id);
    if (decision(game)?.seat !== command.side || !this.#isPerson(command.side)) return null;
    return this.stillDeciding(game).some(({ id }) => id === command.id) ? 'deciding' : 'ready';
  }

  /** The referee is asked along with any person; and while the game is paused, in everyone's place. */
  askOf(chair: Chair): Bulletin['ask'] {
    const [asked, command] = [decision(this.gameAt(chair)), this.commandAt(chair)];
    if (!asked || asked.seat === 'dice') return null;
    const { isPaused } = this.night;
    const isWaiting = !isPaused && this.#isPerson(asked.seat) && !this.table.automaticOrder();
    const isAsked = command
      ? isWaiting && this.statusOf(command) === 'deciding'
      : chair === 'referee' && (isPaused || (isWaiting && !this.unaskedOrder()));
    return isAsked ? { side: asked.seat, kind: asked.kind } : null;
  }

  /** The answer of a side played by people that needs none of them: a standing order, or all its commands being done. */
  unaskedOrder(): Order | null {
    const asked = this.table.prompt?.decision;
    if (!asked || asked.seat === 'dice' || !this.#isPerson(asked.seat)) return null;
    const standing = this.table.automaticOrder();
    if (standing || this.stillDeciding(this.table.game).length > 0) return standing;
    return this.#awaitsJointAttack(asked.seat, asked.kind) ? null : { type: asked.kind === 'orders' ? 'end' : 'pass' };
  }

  /** 3.11: commands that can do nothing apart may still attack together, and the referee is asked for that. */
  #awaitsJointAttack(side: Side, kind: string): boolean {
    const { commands, ready, passed } = this.night;
    const own = commands.filter((command) => command.side === side);
    if (own.length < 2 || own.some(({ id }) => (kind === 'orders' ? ready : passed).includes(id))) return false;
    const position = this.table.positionFor(side);
    return position.state.units.some((unit) => canAct(position, unit));
  }

  #isPerson(side: Side): boolean {
    return this.table.settings.seats[side].player === PERSON;
  }

  stillDeciding(game: Game): Command[] {
    const { night } = this;
    if (this.#deciding?.game !== game || this.#deciding.night !== night) {
      this.#deciding = { game, night, commands: stillDeciding(game, night) };
    }
    return this.#deciding.commands;
  }
}
