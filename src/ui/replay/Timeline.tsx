import { type CSSProperties, type ReactElement, useMemo } from 'react';
import type { Stride } from '../../game/replay.ts';
import type { Moment } from '../../words/moments.ts';
import { turnName, turnWord } from '../../words/terms.ts';
import { Icon, type IconName } from '../kit/Icon.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { useKeys } from '../kit/shortcuts.ts';
import type { Playback } from './playback.ts';
import { useStepKeys } from './step-keys.ts';

const STRIDES: Record<Stride, { back: IconName; on: IconName; keys: [string, string] }> = {
  turn: { back: 'backToBar', on: 'onToBar', keys: ['Up', 'Down'] },
  phase: { back: 'backTwice', on: 'onTwice', keys: ['Shift+Left', 'Shift+Right'] },
  order: { back: 'backToDot', on: 'onToDot', keys: ['Comma', 'Full stop'] },
  step: { back: 'back', on: 'on', keys: ['Left', 'Right'] },
};

function useTimelineKeys({ replay, goTo, step, togglePlaying }: Playback): void {
  useStepKeys('replay', step);
  useKeys((key, event) => {
    const isOnControl = event.target instanceof Element && event.target.closest('button, a, summary');
    const run = {
      arrowup: () => step('turn', -1),
      arrowdown: () => step('turn', 1),
      home: () => goTo(0),
      end: () => goTo(replay.last),
      ' ': isOnControl ? undefined : togglePlaying,
    }[key];
    if (!run || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    run();
  });
}

/** The whole game along a line, with its turns and key moments, and the buttons that step through it. */
export function Timeline({ playback, moments }: { playback: Playback; moments: readonly Moment[] }): ReactElement {
  const { replay, index, isPlaying, goTo, step, togglePlaying } = playback;
  const turns = useMemo(() => replay.openings('turn'), [replay]);
  const at = (frame: number): CSSProperties => ({ left: `${(100 * frame) / Math.max(replay.last, 1)}%` });
  const { scenario } = playback.showing.position;
  const wordFor = (stride: Stride): string => (stride === 'turn' ? turnWord(scenario) : stride);
  useTimelineKeys(playback);

  const stepper = (stride: Stride, direction: 1 | -1): ReactElement => (
    <button
      key={stride}
      type="button"
      className="icon-button stepper"
      aria-label={`${direction === 1 ? 'Next' : 'Previous'} ${wordFor(stride)}`}
      title={`${direction === 1 ? 'Next' : 'Previous'} ${wordFor(stride)} (${STRIDES[stride].keys[direction === 1 ? 1 : 0]})`}
      aria-disabled={direction === 1 ? index === replay.last && !playback.onEnd : index === 0}
      onClick={() => step(stride, direction)}
    >
      <Icon name={STRIDES[stride][direction === 1 ? 'on' : 'back']} />
      {wordFor(stride)}
    </button>
  );
  const strides = Object.keys(STRIDES) as Stride[];
  return (
    <section className="timeline" aria-label="Timeline">
      <div className="timeline-buttons">
        {strides.map((stride) => stepper(stride, -1))}
        <IconButton
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? 'Pause' : 'Play'}
          shortcut="Space"
          onClick={togglePlaying}
        />
        {strides.toReversed().map((stride) => stepper(stride, 1))}
      </div>
      <div className="timeline-track">
        <div className="timeline-marks" aria-hidden="true">
          {moments.map(({ frame, kind, text }) => (
            // biome-ignore lint/a11y: the panel's list has the same moments, for keys and screen readers
            <span
              key={`${frame} ${text}`}
              className={`moment moment-${kind}`}
              style={at(frame)}
              title={text}
              onClick={() => goTo(frame)}
            />
          ))}
        </div>
        <input
          type="range"
          aria-label="Place in the game"
          aria-valuetext={`${turnName(scenario, replay.frame(index).turn)}, step ${index} of ${replay.last}`}
          max={replay.last}
          value={index}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        <div className="timeline-marks">
          {turns.map((frame) => {
            const { turn } = replay.frame(frame);
            return (
              <button
                key={frame}
                type="button"
                style={at(frame)}
                aria-label={turnName(scenario, turn)}
                onClick={() => goTo(frame)}
              >
                {turn}
              </button>
            );
          })}
        </div>
      </div>
    </section>
  );
}
