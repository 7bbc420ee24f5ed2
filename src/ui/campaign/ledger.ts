import type { Level } from '../../ai/levels.ts';
import { debrief } from '../../campaign/debrief.ts';
import type { Entry } from '../../campaign/journal.ts';
import { scenarioFor } from '../../campaign/muster.ts';
import { type Action, undone, withEntry } from '../../campaign/progress.ts';
import { type CampaignSave, readCampaignSave } from '../../campaign/save.ts';
import { canAfford, spendingAdvice } from '../../campaign/spending.ts';
import { openGame } from '../../game/save.ts';
import { PERSON } from '../../table/settings.ts';
import { Store } from '../kit/store.ts';
import { announce, complain } from '../kit/Toast.tsx';
import type { Router } from '../router.ts';
import { newTable, USUAL_STANDING_ORDER } from '../session/seating.ts';
import { type KeptGame, keptGame } from '../storage/games.ts';
import { keepCampaign, keptCampaign, minding, slotFor } from './keeping.ts';

interface Reading {
  /** Null until it has been read. */
  readonly save: CampaignSave | null;
  /** Of the mission under way, unless it has been deleted. */
  readonly game: KeptGame | undefined;
  /** The action that has just been counted. */
  readonly news: Action | undefined;
}

/**
 * One kept campaign, open in this tab. Every change is written over the text last read, and shown only once it is
 * kept, so that two tabs can neither spend the same points nor count a mission twice.
 */
export class Ledger extends Store<Reading> {
  readonly #id: string;
  readonly #router: Router;
  #text: string | null = null;
  #queue: Promise<void> = Promise.resolve();

  constructor(id: string, router: Router) {
    super({ save: null, game: undefined, news: undefined });
    this.#id = id;
    this.#router = router;
  }

  readonly refresh = (): void =>
    this.#inTurn(async () => {
      await minding(() => this.#read());
      if (!this.snapshot().save) this.#router.openCampaign(null);
    });

  readonly acknowledge = (): void => this.publish({ news: undefined });

  spendOn(id: string): void {
    this.#record(({ progress }) => {
      const unit = progress.roster.find((it) => it.id === id);
      return unit && canAfford(progress, unit) ? { type: 'spent', units: [id] } : null;
    });
  }

  spendAll(): void {
    this.#record(({ progress }) => {
      const units = spendingAdvice(progress);
      return units.length > 0 ? { type: 'spent', units } : null;
    });
  }

  goOn(): void {
    this.#record(({ progress }) => (progress.attempt > 0 ? { type: 'went-on' } : null));
  }

  undo(): void {
    this.#change((save) => ({ ...save, progress: undone(save.progress) }));
  }

  setLevel(level: Level): void {
    this.#change((save) => ({ ...save, level }));
  }

  /** Begins the present mission, or goes on with its game. One whose game was deleted begins again. */
  play(): void {
    this.#inTurn(async () => {
      const shown = this.#text;
      await this.#read();
      const { save, game } = this.snapshot();
      if (!save || this.#router.snapshot().game) return;
      if (this.#text !== shown) return this.#sayChanged();
      if (game) return this.#router.open(game.id);
      const { progress, level } = save;
      const table = newTable(scenarioFor(progress), { allied: PERSON, german: level }, USUAL_STANDING_ORDER);
      const isBegun =
        progress.isUnderWay || (await this.#write({ ...save, progress: withEntry(progress, { type: 'began' }) }));
      if (isBegun) this.#router.play(table, slotFor(this.#id, progress));
    });
  }

  #inTurn(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(() => minding(work)).catch(({ message }: Error) => this.#router.halt(message));
  }

  #record(entryFor: (save: CampaignSave) => Entry | null): void {
    this.#change((save) => {
      const entry = entryFor(save);
      return entry ? { ...save, progress: withEntry(save.progress, entry) } : save;
    });
  }

  #change(revise: (save: CampaignSave) => CampaignSave): void {
    this.#inTurn(async () => {
      const { save } = this.snapshot();
      if (save) await this.#write(revise(save));
    });
  }

  async #write(save: CampaignSave): Promise<boolean> {
    const text = await keepCampaign(this.#id, save, this.#text);
    if (text === null) {
      await this.#read();
      this.#sayChanged();
      return false;
    }
    this.#text = text;
    this.publish({ save });
    return true;
  }

  #sayChanged(): void {
    announce('This campaign has gone on in another tab. This is how it stands now.');
  }

  /** It counts the mission under way if that game is over. */
  async #read(): Promise<void> {
    const paper = await keptCampaign(this.#id);
    if (!paper) {
      this.publish({ save: null });
      this.#router.openCampaign(null);
      return complain('That campaign has been deleted.');
    }
    const save = (paper.text === this.#text && this.snapshot().save) || readCampaignSave(paper.text);
    const game = save.progress.isUnderWay ? await keptGame(slotFor(this.#id, save.progress).id) : undefined;
    this.#text = paper.text;
    let entry: Entry | null = null;
    try {
      entry = game?.finished ? debrief(save.progress, openGame(game.save)) : null;
    } finally {
      // A game that will not open must not shut the player out of its campaign.
      if (!entry) this.publish({ save, game });
    }
    if (!entry) return;
    const progress = withEntry(save.progress, entry);
    if (await this.#write({ ...save, progress })) this.publish({ game: undefined, news: progress.actions.at(-1) });
  }
}
