import { Chance } from '../../ai/chance.ts';
import { decision, stepsOf } from '../../game/game.ts';
import { eventsSeenBy, known } from '../../game/knowledge.ts';
import { whyNot } from '../../game/legality.ts';
import { showsItsDie } from '../../game/throws.ts';
import { onward, ordered, type Place, sceneAt, stepAt } from '../../lesson/tutor.ts';
import type { Order } from '../../rules/orders.ts';
import type { Refusal } from '../../rules/refusal.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { PERSON, settingsFor } from '../../table/settings.ts';
import { READ_ALOUD, TUMBLE, timeToShow } from '../../table/tempo.ts';
import { Store } from '../kit/store.ts';
import { orderIn, takeErrand } from '../session/errands.ts';
import { Pace } from '../session/pace.ts';
import type { PlaySession } from '../session/play-session.ts';
import type { Ask, Errand, Snapshot } from '../session/snapshot.ts';

export interface Tuition extends Snapshot {
  readonly place: Place;
  /** Orders or dice are being acted out, and the place's cue is not yet due. */
  readonly isBusy: boolean;
  readonly isFinished: boolean;
}

const SETTINGS = settingsFor({ allied: PERSON, german: PERSON }, 0, 0);

function seenAt(place: Place): Pick<Tuition, 'place' | 'position' | 'events'> {
  const { side, viewer = side } = sceneAt(place);
  const seen = stepsOf(place.game).flatMap((step) => eventsSeenBy(step.events, viewer));
  // A puzzle is not won or lost by the score.
  const events = stepAt(place).puzzle ? seen.filter(({ type }) => type !== 'game-ended') : seen;
  return { place, position: known(place.game.position, viewer), events };
}

function openingAt(place: Place): Tuition {
  const seen = seenAt(place);
  const beat = { before: seen.position, events: [], ms: 0, unprompted: false };
  const table = { settings: SETTINGS, awaited: null, undoing: null, confiding: null, isOver: false, trouble: null };
  return { ...seen, ...table, beat, ask: null, roll: null, isBusy: false, isFinished: false };
}

/** A lesson on this screen, acted out at a pace that a learner can follow. */
export class LessonSession extends Store<Tuition> implements PlaySession {
  readonly isShared = false;
  readonly isSolo = false;
  isResultSeen = false;
  readonly #pace = new Pace();
  /** Counts the times that the lesson has been moved, so that an overtaken animation stops. */
  #moves = 0;
  #errands: Errand[] = [];

  constructor(place: Place) {
    super(openingAt(place));
    this.goTo(place);
  }

  get people(): readonly Side[] {
    return [sceneAt(this.snapshot().place).side];
  }

  give(ask: Ask, order: Order): Refusal | null {
    const { place, ask: current } = this.snapshot();
    const refusal = whyNot(ask.position, order);
    if (!refusal && ask === current) this.answer(ordered(place, order));
    return refusal;
  }

  holdForThisMove(ask: Ask): void {
    this.give(ask, { type: 'pass' });
  }

  doChore(ask: Ask, errands: readonly Errand[]): void {
    this.#errands = [...errands];
    const first = takeErrand(this.#errands, ask.position);
    if (first) this.give(ask, orderIn(first));
  }

  skip(): void {
    if (this.snapshot().isBusy) this.#pace.skip();
  }

  chanceFor({ answered }: Ask): Chance {
    return new Chance(0, answered);
  }

  briefingFor(side: Side): string | undefined {
    return this.snapshot().position.scenario.briefing[side];
  }

  /** Does whatever is wanted for the learner, or goes on to the next step. */
  goOn(): void {
    const { place, isBusy } = this.snapshot();
    const next = place.cue.kind === 'roll' ? { ...place, cue: { ...place.cue, isAwaited: false } } : onward(place);
    const isAfresh = ['order', 'failed'].includes(place.cue.kind) || next?.openings !== place.openings;
    if (isBusy) this.skip();
    else if (!next) this.publish({ isFinished: true });
    else if (isAfresh) this.goTo(next);
    else this.answer(next);
  }

  /** Takes a place that follows from the present one, within its step. */
  answer(place: Place): void {
    const last = this.snapshot().place;
    if (place.game === last.game && place.cue === last.cue) this.publish({ place });
    else void this.#run(place);
  }

  goTo(place: Place): void {
    this.#errands = [];
    this.publish(openingAt(place));
    void this.#run(place);
  }

  close(): void {
    this.#moves++;
  }

  async #run(from: Place): Promise<void> {
    const move = ++this.#moves;
    const hasWaited = async (ms: number): Promise<boolean> => {
      if (ms > 0) await this.#pace.wait(ms);
      return move === this.#moves;
    };
    for (let place = from; await hasWaited(this.#actOut(place)); ) {
      const { cue } = place;
      if (cue.kind !== 'automatic' && (cue.kind !== 'roll' || cue.isAwaited)) return this.#rest(place);
      const [{ position }, next] = [this.snapshot(), onward(place) as Place];
      const { order } = next.game.history.step;
      if (order?.type === 'roll' && showsItsDie(position)) {
        this.publish({ roll: { position, die: null } });
        if (!(await hasWaited(this.#pace.of(TUMBLE)))) return;
        this.publish({ roll: { position, die: order.value } });
        if (!(await hasWaited(this.#pace.of(READ_ALOUD)))) return;
      }
      place = next;
    }
  }

  /** Shows whatever has happened since the last place, and says how long that takes. */
  #actOut(place: Place): number {
    const { position: before, events: earlier } = this.snapshot();
    const seen = seenAt(place);
    const events = seen.events.slice(earlier.length);
    const ms = this.#pace.of(timeToShow(events));
    this.publish({
      ...seen,
      ask: null,
      isBusy: true,
      ...(events.length > 0 && { beat: { before, events, ms, unprompted: true } }),
    });
    return ms;
  }

  #rest(place: Place): void {
    const { cue, game } = place;
    const { position, roll: last } = this.snapshot();
    const asked = decision(game);
    const ask: Ask | null =
      cue.kind === 'order' && asked && asked.seat !== 'dice'
        ? {
            side: asked.seat,
            kind: asked.kind,
            token: this.#moves,
            answered: game.history.length,
            position: known(game.position, asked.seat),
          }
        : null;
    // While a die is being predicted, its faces would give the answer away.
    const awaited = cue.kind === 'choose' && cue.question ? null : { position, die: null, isAwaited: true };
    this.#pace.resume();
    this.publish({ ask, isBusy: false, roll: asked?.seat === 'dice' ? awaited : last });
    if (ask) this.doChore(ask, this.#errands);
  }
}
