import { memo, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { HexId } from '../../hex/id.ts';
import type { Line } from '../../words/log.ts';
import { Die } from '../kit/Die.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import type { Recap } from '../words/recap.ts';
import './log.css';

const LINES_AT_FIRST = 60;
const RECAP_AT_FIRST = 4;

interface Jumping {
  onJump(hex: HexId): void;
}

const LogLine = memo(
  function LogLine({
    line: { text, weight, event, die, hex, side, reason },
    onJump,
    tabIndex,
  }: Jumping & { line: Line; tabIndex?: number }): ReactElement {
    const [isAsked, ask] = useState(false);
    const content = (
      <>
        {die && <Die face={die} />}
        {event.type === 'table-rolled' && (
          <b className="table-face" aria-hidden="true">
            {event.face}
          </b>
        )}
        {side && <span className={`chip chip-${side}`} />}
        <span>{text}</span>
      </>
    );
    return (
      <li className={weight ? `line line-${weight}` : 'line'}>
        {hex ? (
          <button type="button" tabIndex={tabIndex} title={`Show ${hex}`} onClick={() => onJump(hex)}>
            {content}
          </button>
        ) : (
          <p>{content}</p>
        )}
        {reason && !isAsked && (
          <button type="button" className="why" tabIndex={tabIndex} onClick={() => ask(true)}>
            Why?
          </button>
        )}
        {isAsked && <p className="reason">{reason}</p>}
      </li>
    );
  },
  (a, b) => a.line.text === b.line.text && a.onJump === b.onJump,
);

/** Everything seen so far. It follows the newest line unless the player has scrolled back. */
export function Log({ lines, onJump }: Jumping & { lines: readonly Line[] }): ReactElement {
  const scroller = useRef<HTMLElement>(null);
  const isFollowing = useRef(true);
  const lastTop = useRef(0);
  const [showsAll, showAll] = useState(false);
  const [isTall, setTall] = useState(false);
  const shown = showsAll ? lines : lines.slice(-LINES_AT_FIRST);

  useLayoutEffect(() => {
    const log = scroller.current;
    if (!log || lines.length === 0) return;
    // It reports once when it starts watching, which is after new lines have been laid out.
    const resizes = new ResizeObserver(() => {
      if (isFollowing.current) log.scrollTo(0, log.scrollHeight);
    });
    resizes.observe(log);
    return () => resizes.disconnect();
  }, [lines]);

  return (
    <section
      ref={scroller}
      className={isTall ? 'log log-tall' : 'log'}
      role="log"
      aria-label="Log"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by the keyboard
      tabIndex={0}
      onScroll={({ currentTarget: log }) => {
        const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 24;
        if (isAtEnd || log.scrollTop < lastTop.current) isFollowing.current = isAtEnd;
        lastTop.current = log.scrollTop;
      }}
    >
      <IconButton icon="whole" label="Enlarge the log" aria-pressed={isTall} onClick={() => setTall(!isTall)} />
      {shown.length < lines.length && (
        <button type="button" onClick={() => showAll(true)}>
          Show the whole log
        </button>
      )}
      <ol>
        {shown.map((line) => (
          <LogLine key={line.index} line={line} onJump={onJump} tabIndex={-1} />
        ))}
      </ol>
    </section>
  );
}

export function RecapCard({ recap, onJump }: Jumping & { recap: Recap }): ReactElement {
  const [showsAll, showAll] = useState(false);
  const shown = showsAll ? recap.lines : recap.lines.slice(0, RECAP_AT_FIRST);
  return (
    <details className="card recap" open>
      <summary>
        <h3>{recap.title}</h3> <span className="quiet">{recap.summary}</span>
      </summary>
      <ol>
        {shown.map((line) => (
          <LogLine key={line.index} line={line} onJump={onJump} />
        ))}
      </ol>
      {shown.length < recap.lines.length && (
        <button type="button" className="more" onClick={() => showAll(true)}>
          {recap.lines.length - shown.length} more
        </button>
      )}
    </details>
  );
}
