import { createContext, useContext } from 'react';
import type { History } from '../game/game.ts';
import { InputError } from '../scenario/input-error.ts';
import type { Table } from '../table/table.ts';
import { Store } from './kit/store.ts';
import { announce, complain, hush } from './kit/Toast.tsx';
import { type Arrival, arrivalOf, faultIn, importAll, shelve } from './library/importing.ts';
import { Autosave } from './session/autosave.ts';
import { branchOf, reopenTable } from './session/seating.ts';
import { Session } from './session/session.ts';
import { Sitting } from './session/sitting.ts';
import { keptGame } from './storage/games.ts';
import { campaignOf, freshSlot, type Slot } from './storage/record.ts';
import { claimGame, watchClaims } from './storage/tabs.ts';

/** `steps` is the replay, opened one step before the present. */
export type Review = 'replay' | 'steps' | 'report';

interface OpenGame extends Arrival {
  /** Null while it is only being looked back on, or a file's new turn is still to be watched. */
  readonly sitting: Sitting | null;
  /** A refereed game has none: its console runs it. */
  readonly session: Session | null;
  /** The game that was open when its file came. */
  readonly cameFrom?: string;
}

export interface Whereabouts {
  /** The screen behind any game. */
  readonly page: 'title' | 'games' | 'learn' | 'design' | 'quick' | 'campaign';
  /** Files for that page to open. */
  readonly handed: readonly File[];
  /** The lesson for Learn to open. */
  readonly lesson: string | null;
  /** The id of the campaign that is open on that page, behind any game. */
  readonly campaign: string | null;
  readonly game: OpenGame | null;
  /** The screens laid over the game, the top one last. */
  readonly reviews: readonly Review[];
  /** The game has since been opened in another tab. */
  readonly isElsewhere: boolean;
  readonly fault: string | null;
  /** How many times files have been added to the list of games. */
  readonly imports: number;
}

const NO_GAME = { game: null, reviews: [], isElsewhere: false, fault: null, handed: [], lesson: null };

const ADDRESSES: Partial<Record<string, Whereabouts['page']>> = {
  '#lesson': 'learn',
  '#design': 'design',
  '#quick': 'quick',
  '#campaign': 'campaign',
};

/** Which screen is open, and on which game. */
export class Router extends Store<Whereabouts> {
  constructor() {
    super({ ...NO_GAME, page: ADDRESSES[location.hash.split('=')[0] ?? ''] ?? 'title', campaign: null, imports: 0 });
    // One entry in the browser's history stands for all that lies beyond the first screen, so Back goes up a screen.
    this.subscribe(() => {
      const { game, page } = this.snapshot();
      if ((game || page !== 'title') && !history.state) history.pushState('within', '');
    });
    window.addEventListener('popstate', () => {
      if (this.snapshot().reviews.length > 0) this.back();
      else if (!this.#wouldLoseGame()) void this.go(this.home);
    });
    watchClaims((id) => {
      const sitting = this.snapshot().game?.sitting;
      const { slot, failure } = sitting?.autosave.snapshot() ?? {};
      // A game that could not be kept exists only here.
      if (!sitting || slot?.id !== id || failure) return;
      sitting.autosave.stop();
      void this.#closeGame();
      this.publish({ isElsewhere: true, reviews: [] });
    });
  }

  async go(page: Whereabouts['page'], handed: readonly File[] = []): Promise<void> {
    const campaign = page === 'campaign' && handed.length === 0 ? this.campaign : null;
    await this.#closeGame();
    hush();
    this.publish({ ...NO_GAME, page, handed, campaign });
  }

  /** With null, shows the list of them. */
  openCampaign(campaign: string | null): void {
    this.publish({ ...NO_GAME, page: 'campaign', campaign });
  }

  /** The campaign that the open game leads back to. */
  get campaign(): string | null {
    const { game, page, campaign } = this.snapshot();
    return campaignOf(this.slot?.id) ?? (game && page === 'campaign' ? campaign : null);
  }

  learn(lesson: string): void {
    this.publish({ ...NO_GAME, page: 'learn', lesson });
  }

  /** A game begun from the editor, a quick battle's choices or a campaign goes back there. */
  get home(): Whereabouts['page'] {
    const { game, page, campaign } = this.snapshot();
    if (this.campaign || (page === 'campaign' && campaign)) return 'campaign';
    return game && ['design', 'quick', 'campaign'].includes(page) ? page : 'title';
  }

  /** Plays a game; or, if a file has brought a turn that this side has not seen, shows that first. */
  play(table: Table, slot: Slot = freshSlot(table.game.position.scenario.name)): void {
    void this.#closeGame();
    const { post, night } = table.settings;
    const isBehind = post && post.seen[post.here] < table.game.history.length;
    claimGame(slot.id);
    const sitting = isBehind ? null : new Sitting(new Autosave(table, slot));
    const session = sitting && !night ? new Session(table, sitting) : null;
    hush();
    this.publish({ ...NO_GAME, game: { table, slot, sitting, session } });
  }

  /** Replays a game that is not kept. */
  show(table: Table): void {
    const slot = freshSlot(table.game.position.scenario.name);
    this.publish({ ...NO_GAME, game: { table, slot, sitting: null, session: null }, reviews: ['replay'] });
  }

  /** Reads a kept game afresh, since another tab may have played on. */
  async open(id: string, review?: Review): Promise<void> {
    await this.#minding(async () => {
      const slot = await keptGame(id);
      if (!slot) return complain('That game has been deleted in another tab.');
      const table = reopenTable(slot.save);
      if (review) this.publish({ ...NO_GAME, game: { table, slot, sitting: null, session: null }, reviews: [review] });
      else this.play(table, slot);
    });
  }

  /** Sets the open game going again: after a fault, a file's replay, or a change of who plays here. */
  async resume(change: (table: Table) => void = () => {}): Promise<void> {
    const { game } = this.snapshot();
    if (!game) return location.reload();
    await this.#closeGame();
    change(game.table);
    this.play(game.table, this.slot);
  }

  /** Of the open game. */
  get slot(): Slot | undefined {
    const { game } = this.snapshot();
    return game?.sitting?.autosave.snapshot().slot ?? game?.slot;
  }

  review(review: Review): void {
    hush();
    this.publish({ reviews: [...this.snapshot().reviews.filter((it) => it !== review), review] });
  }

  back(): void {
    const { game, reviews } = this.snapshot();
    if (game?.cameFrom && !game.sitting && reviews.length === 0) void this.open(game.cameFrom);
    else this.publish(game?.sitting || reviews.length > 1 ? { reviews: reviews.slice(0, -1) } : NO_GAME);
  }

  /** Plays on from a point in the open game's past, as a game of its own. */
  retry(point: History): void {
    const { game } = this.snapshot();
    if (!game || this.#wouldLoseGame()) return;
    const branch = branchOf(game.table, point);
    const { turn } = branch.game.position.state;
    const stem = this.slot?.name.replace(/ \(retry from [^()]*\)$/, '');
    const slot = freshSlot(`${stem} (retry from ${turn === 0 ? 'the start' : `turn ${turn}`})`);
    const first = this.campaign ? 'Only the first counts in the campaign.' : 'The first is still in your games.';
    this.play(branch, slot);
    announce(`This is a new game with new dice, "${slot.name}". ${first}`);
  }

  /** One save is opened, and several are added to the list of games. Other files go to the page that reads them. */
  async take(files: readonly File[]): Promise<void> {
    const { game, page, imports } = this.snapshot();
    const [file, ...others] = files;
    if (!file || this.#wouldLoseGame()) return;
    let areSaves = false;
    await this.#minding(async () => {
      const reader = await (await import('./library/sorting.ts')).pageFor(files);
      if (reader) await this.go(reader, files);
      else areSaves = true;
    });
    if (!areSaves) return;
    if (others.length === 0 && (game || page !== 'games')) {
      await game?.sitting?.autosave.keep();
      const arrival = await arrivalOf(file).catch((error) => complain(faultIn(file, error)));
      return arrival ? this.#receive(arrival) : undefined;
    }
    await this.#closeGame();
    const { summary, faults } = await importAll(files);
    this.publish({ ...NO_GAME, page: 'games', imports: imports + 1 });
    (faults.length > 0 ? complain : announce)([summary, ...faults].join('\n'));
  }

  /** Keeps a file that has come, once its player has owned it. */
  async accept(): Promise<void> {
    const { game } = this.snapshot();
    const slot = game && (await shelve(game));
    if (slot && this.snapshot().game === game) this.publish({ game: { ...game, slot } });
  }

  halt(fault: string): void {
    void this.#closeGame();
    this.publish({ fault });
  }

  async #receive({ table, slot, doubt, isStale }: Arrival): Promise<void> {
    const { game } = this.snapshot();
    const cameFrom = game?.sitting ? this.slot?.id : game?.cameFrom;
    if (slot.id === this.slot?.id) game?.sitting?.autosave.stop();
    this.play(table, slot);
    const opened = this.snapshot().game;
    if (opened) this.publish({ game: { ...opened, doubt, cameFrom } });
    if (isStale && table.settings.post) announce('You have opened that file before. This is your game as it stands.');
  }

  async #closeGame(): Promise<void> {
    const { game } = this.snapshot();
    await (game?.session ?? game?.sitting)?.close();
  }

  #wouldLoseGame(): boolean {
    if (!this.snapshot().game?.sitting?.autosave.snapshot().failure) return false;
    complain('The open game is not being kept. Download its save and leave it by the menu first.');
    return true;
  }

  async #minding(opening: () => Promise<void>): Promise<void> {
    try {
      await opening();
    } catch (error) {
      if (error instanceof InputError) complain(`${error.message}.`);
      else if (error instanceof DOMException) complain(`This browser could not read the game (${error.name}).`);
      else throw error;
    }
  }
}

export const RouterContext = createContext<Router | null>(null);

export function useRouter(): Router {
  const found = useContext(RouterContext);
  if (!found) throw new Error('useRouter needs the app round it');
  return found;
}
