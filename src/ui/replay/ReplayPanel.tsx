import { type ReactElement, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { isSideless, sideOf } from '../../scenario/vocabulary.ts';
import { questionIn } from '../../words/faces.ts';
import { logOf } from '../../words/log.ts';
import { quietCaption } from '../../words/modules/narrate.ts';
import type { Moment } from '../../words/moments.ts';
import { phaseName, turnName, verdictName } from '../../words/terms.ts';
import { useTabletop } from '../board/tabletop.ts';
import { useJump } from '../board/use-jump.ts';
import { HexCard } from '../panel/HexCard.tsx';
import { Log } from '../panel/Log.tsx';
import { RollCard } from '../panel/RollCard.tsx';
import { type Preferences, prefer, usePreferences } from '../storage/preferences.ts';
import { Explanation } from './Explanation.tsx';
import type { Playback } from './playback.ts';
import { SequenceDiagram } from './SequenceDiagram.tsx';

const MOST_SENTENCES = 3;

const PAGES: Record<Preferences['replayPage'], string> = {
  moments: 'Moments',
  explanation: 'Explain',
  sequence: 'Sequence',
};

/** What the present order brought about; or, if that is only a die to roll, what the die is for. */
function captionOf({ replay, index, events, showing: { position, roll } }: Playback): string {
  const next = events.findIndex(({ type }, place) => place > 0 && type === 'plot-fired' && roll?.die);
  const own = events.slice(0, next < 0 ? undefined : next).filter(({ type }) => type !== 'player-turn-ended');
  const lines = logOf(own, position.scenario);
  const told = lines.filter(({ weight }) => weight !== 'phase' && weight !== 'turn').map(({ text }) => text);
  if (told.length > MOST_SENTENCES) return `${told.slice(0, MOST_SENTENCES).join(' ')} The log has the rest.`;
  if (told.length > 0) return told.join(' ');
  if (position.state.result) return 'The game is over.';
  if (replay.frame(index).history.step.order?.type === 'pass') return 'Fire was held.';
  const opening = index === 0 ? 'The game begins.' : 'The phase begins.';
  return questionIn(position)?.title ?? quietCaption(events, position.scenario) ?? opening;
}

function Moments({ playback, moments }: { playback: Playback; moments: readonly Moment[] }): ReactElement {
  const latest = moments.findLast(({ frame }) => frame <= playback.index);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (latest) list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [latest]);
  return (
    <section className="moments" aria-label="Key moments">
      {moments.length === 0 && <p className="quiet">None yet.</p>}
      <ol ref={list}>
        {moments.map((moment) => (
          <li key={`${moment.frame} ${moment.text}`}>
            <button type="button" aria-current={moment === latest} onClick={() => playback.goTo(moment.frame)}>
              <span className={`moment moment-${moment.kind}`} />
              <span>{moment.text}</span>
              <small>{turnName(playback.showing.position.scenario, moment.turn)}</small>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

interface ReplayPanelProps {
  readonly playback: Playback;
  readonly moments: readonly Moment[];
  /** What goes at the foot. */
  readonly children: ReactNode;
}

export function ReplayPanel({ playback, moments, children }: ReplayPanelProps): ReactElement {
  const { snapshot, draft } = useTabletop();
  const { position, events, roll } = snapshot;
  const { scenario, state } = position;
  const { replayPage: page } = usePreferences();
  const lines = useMemo(() => logOf(events, scenario), [events, scenario]);
  const jump = useJump();
  return (
    <aside className={`panel replay-${page}`} aria-label="Replay" data-frame={playback.index}>
      <div
        className={`prompt prompt-${state.result || isSideless(state.phase) ? 'neither' : sideOf(state.phase)}`}
        aria-live="polite"
      >
        <h2>{state.result ? verdictName(scenario, state.result) : phaseName(scenario, state.phase)}</h2>
        <p>
          {playback.supposed && <b>What if: </b>}
          {captionOf(playback)}
        </p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by the keyboard */}
      <div className="panel-body" tabIndex={0}>
        <fieldset className="toggles" aria-label="What the panel shows">
          {(Object.keys(PAGES) as (typeof page)[]).map((it) => (
            <button key={it} type="button" aria-pressed={it === page} onClick={() => prefer({ replayPage: it })}>
              {PAGES[it]}
            </button>
          ))}
        </fieldset>
        {draft.hex && <HexCard key={draft.hex} hex={draft.hex} />}
        {page === 'explanation' && <Explanation playback={playback} />}
        {page === 'sequence' && <SequenceDiagram position={roll?.position ?? position} />}
        {page === 'moments' && (
          <>
            <div className="replay-roll">
              {roll ? <RollCard roll={roll} brief /> : <p className="quiet">No die at this step.</p>}
            </div>
            <Moments {...{ playback, moments }} />
          </>
        )}
      </div>
      <footer className="panel-footer">{children}</footer>
      <Log lines={lines} onJump={jump} />
    </aside>
  );
}
