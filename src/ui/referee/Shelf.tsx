import { type ReactElement, useContext, useEffect, useEffectEvent } from 'react';
import { IconButton } from '../kit/IconButton.tsx';
import { useKeys } from '../kit/shortcuts.ts';
import { ClockFace } from '../night/ClockFace.tsx';
import { NOTHING_PICKED } from '../orders/draft.ts';
import { usePlay } from '../play/play.ts';
import { PointerContext } from '../play/pointer.tsx';
import { type Tool, useDesk } from './desk.ts';

const TOOLS: Record<Tool, { label: string; key: string }> = {
  orders: { label: 'Orders', key: 'Escape' },
  override: { label: 'Override', key: 'O' },
  ping: { label: 'Ping', key: 'P' },
  arrow: { label: 'Arrow', key: 'W' },
};

/** The mouse crosses many hexes on its way to one. */
const POINTER_REST_MS = 90;

function usePointerOnProjector(): void {
  const { following, sketch } = useDesk();
  const hex = useContext(PointerContext)?.hex;
  const isFollowed = following.bulletin.rules.camera === 'pointer';
  const point = useEffectEvent((pointer: string): void => sketch({ pointer }));
  useEffect(() => {
    if (!hex || !isFollowed) return;
    const resting = setTimeout(() => point(hex), POINTER_REST_MS);
    return () => clearTimeout(resting);
  }, [hex, isFollowed]);
}

interface ShelfProps {
  readonly projector: { readonly isOn: boolean; toggle(): void };
  /** More buttons, by their labels. */
  readonly sheets: Readonly<Record<string, () => void>>;
}

/** The referee's tools, under the board. */
export function Shelf({ projector, sheets }: ShelfProps): ReactElement {
  const { session, following, tool, take, rule, sketch } = useDesk();
  const { act } = usePlay();
  const { bulletin } = following;
  const { dice, isPaused } = bulletin.rules;
  const isSketched = bulletin.sketch.ping !== null || bulletin.sketch.arrows.length > 0;
  const pickUp = (next: Tool): void => {
    if (next !== 'orders' && following.ask?.kind !== 'opportunity-fire') act({ draft: NOTHING_PICKED });
    take(next);
  };
  const switchDice = (): void => rule({ dice: dice === 'app' ? 'real' : 'app' });
  usePointerOnProjector();
  useKeys((key, { ctrlKey, metaKey, altKey, repeat }) => {
    if (ctrlKey || metaKey || altKey || repeat) return;
    const wanted = (Object.keys(TOOLS) as Tool[]).find((it) => TOOLS[it].key.toLowerCase() === key);
    if (wanted) pickUp(wanted === tool ? 'orders' : wanted);
    if (key === 'd') switchDice();
  });

  return (
    <section className="shelf referee-shelf" aria-label="Referee's tools">
      <fieldset className="toggles" aria-label="What a click on the map does">
        {(Object.keys(TOOLS) as Tool[]).map((it) => (
          <button
            key={it}
            type="button"
            title={`${TOOLS[it].label} (${TOOLS[it].key})`}
            aria-pressed={it === tool}
            onClick={() => pickUp(it)}
          >
            {TOOLS[it].label}
          </button>
        ))}
        <IconButton
          icon="close"
          label="Clear pings and arrows"
          aria-disabled={!isSketched}
          onClick={() => sketch({ ping: null, arrows: [] })}
        />
      </fieldset>
      <button type="button" title="Real dice (D)" aria-pressed={dice === 'real'} onClick={switchDice}>
        Real dice
      </button>
      <button type="button" aria-pressed={projector.isOn} onClick={projector.toggle}>
        Projector
      </button>
      {Object.entries(sheets).map(([label, open]) => (
        <button key={label} type="button" onClick={open}>
          {label}
        </button>
      ))}
      <ClockFace link={session.link} bulletin={bulletin} />
      <IconButton
        icon={isPaused ? 'play' : 'pause'}
        label={isPaused ? 'Resume' : 'Pause'}
        onClick={() => rule({ isPaused: !isPaused })}
      />
    </section>
  );
}
