import { throwAmong } from '../../game/throws.ts';
import type { Bulletin } from '../../night/bulletin.ts';
import { amended } from '../../rules/amendments.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Position } from '../../rules/state.ts';
import { parseScenario, type Scenario } from '../../scenario/scenario.ts';
import { READ_ALOUD, SHARE_OF_TIME, timeToShow } from '../../table/tempo.ts';
import { questionIn } from '../../words/faces.ts';
import { Store } from '../kit/store.ts';
import type { Beat, Roll, Snapshot } from '../session/snapshot.ts';
import type { Link } from './link.ts';

export interface Following extends Snapshot {
  readonly bulletin: Bulletin;
}

const TIME_PASSING: readonly GameEvent['type'][] = [
  'phase-began',
  'player-turn-ended',
  'turn-began',
  'activation-ended',
  'lost-in-the-dark',
];

function positionIn({ document, state }: Bulletin, last?: Following): Position {
  if (last?.bulletin.state === state && last.bulletin.document === document) return last.position;
  const was = last?.bulletin.document === document ? last.position.scenario : undefined;
  // Keeping the board keeps its painted map.
  const read = (): Scenario => ({
    ...parseScenario(document),
    ...(last &&
      JSON.stringify(last.bulletin.document.map) === JSON.stringify(document.map) && {
        board: last.position.scenario.board,
      }),
  });
  const isSame = was && last?.bulletin.state.amendments === state.amendments;
  return { scenario: isSame ? was : amended(was ?? read(), state.amendments), state };
}

/** The die that the position waits for. A real one lies still until it is called. */
function nextRoll(position: Position, { rules, cue }: Bulletin): Roll | null {
  // The last die stays on show until the referee goes on.
  if (cue === 'after') return null;
  const isWanted = position.state.pending[0]?.step !== 'overstack' && questionIn(position) !== null;
  return isWanted ? { position, die: null, isAwaited: rules.dice === 'real' || rules.isPaused || cue !== null } : null;
}

function openingOf(bulletin: Bulletin): Following {
  const position = positionIn(bulletin);
  return {
    bulletin,
    position,
    events: bulletin.events,
    sketch: bulletin.sketch,
    beat: { before: position, events: [], ms: 0, unprompted: false },
    roll: nextRoll(position, bulletin),
    ask: null,
    settings: { seats: bulletin.seats },
    awaited: null,
    undoing: null,
    confiding: null,
    isOver: position.state.result !== null,
    trouble: null,
  };
}

/** Turns a chair's bulletins into what a board shows: the position, each beat, and each die for long enough to be read. */
export class Follower extends Store<Following> {
  readonly link: Link;
  #reading: ReturnType<typeof setTimeout> | undefined;

  /** The link has had its first bulletin. */
  constructor(link: Link) {
    super(openingOf(link.snapshot().bulletin as Bulletin));
    this.link = link;
  }

  /** Follows the link until the function returned is called. */
  follow(): () => void {
    const hear = (): void => this.publish(this.heard());
    const stop = this.link.subscribe(hear);
    hear();
    return () => {
      stop();
      clearTimeout(this.#reading);
      this.#reading = undefined;
    };
  }

  protected heard(): Following {
    const last = this.snapshot();
    const { bulletin, followsOn } = this.link.snapshot();
    if (!bulletin || bulletin === last.bulletin) return last;
    const { events, seats, rules, sketch } = bulletin;
    const position = positionIn(bulletin, last);
    const now = {
      ...last,
      bulletin,
      position,
      events,
      sketch,
      settings: { seats },
      isOver: position.state.result !== null,
    };
    const next = nextRoll(position, bulletin);
    const isNewPast = !followsOn || bulletin.edition !== last.bulletin.edition || events.length < last.events.length;
    const news = isNewPast ? [] : events.slice(last.events.length);
    const isReading = this.#reading && bulletin.cue === last.bulletin.cue;
    if (!isNewPast && news.length === 0)
      return { ...now, roll: isReading ? last.roll : (next ?? (last.roll?.die ? last.roll : null)) };

    const share = SHARE_OF_TIME[rules.speed];
    const beat: Beat = {
      before: isNewPast ? position : last.position,
      events: news,
      ms: timeToShow(news) * share,
      unprompted: !last.ask,
    };
    const die = throwAmong(news)?.face;
    // A phase that ends by itself must not sweep its last die away.
    const keepsDie = last.roll?.die && (this.#reading || news.every(({ type }) => TIME_PASSING.includes(type)));
    if (!die && !isNewPast && keepsDie && !next) return { ...now, beat };
    clearTimeout(this.#reading);
    this.#reading = undefined;
    if (!die) return { ...now, beat, roll: next };
    this.#reading = setTimeout(() => this.#finishReading(), beat.ms + READ_ALOUD * share);
    return { ...now, beat, roll: { position: last.position, die } };
  }

  #finishReading(): void {
    const { position, bulletin, roll } = this.snapshot();
    this.#reading = undefined;
    this.publish({ roll: nextRoll(position, bulletin) ?? roll });
  }
}
