import { type ReactElement, useEffect, useMemo } from 'react';
import { USUAL_SIDES } from '../../game/throws.ts';
import { scoreOf } from '../../rules/victory.ts';
import { isSideless, sideOf } from '../../scenario/vocabulary.ts';
import { questionIn } from '../../words/faces.ts';
import { logOf } from '../../words/log.ts';
import { counted, figure, phaseName, verdictName } from '../../words/terms.ts';
import { turnHeading } from '../bar/turn-words.ts';
import { useStore } from '../kit/store.ts';
import { ClockFace } from '../night/ClockFace.tsx';
import { Follower, type Following } from '../night/follower.ts';
import type { Link } from '../night/link.ts';
import { useWakeLock } from '../night/use-chair.ts';
import { isDrawing, sideDeciding } from '../night/words.ts';
import { Next } from '../replay/cards.tsx';
import { SequenceDiagram } from '../replay/SequenceDiagram.tsx';
import { Chance } from './Chance.tsx';
import { ProjectorBoard } from './ProjectorBoard.tsx';
import { Strip } from './Strip.tsx';
import { useSlide } from './slide.ts';
import '../night/night.css';
import './projector.css';

const LINES = 7;

function decisionWords({ bulletin, roll, position }: Following): string {
  const { scenario, state } = position;
  const { deciding, rules, slide, cue } = bulletin;
  if (slide?.past) return slide.past.fell ? `What if a ${roll?.die}? It was a ${slide.past.fell}` : 'Replay';
  if (cue === 'after') return 'The die has fallen';
  if (!deciding) return 'The game is over';
  if (rules.isPaused) return 'Paused';
  if (state.phase === 'allied.planning') return 'Both sides prepare';
  if (isDrawing(bulletin)) return rules.dice === 'real' ? 'Draw a token' : 'The bag decides';
  if (deciding === 'dice') {
    const { among, sides = USUAL_SIDES } = questionIn(position) ?? {};
    if (rules.dice !== 'real') return among ? 'The dice decide' : 'The die decides';
    return `Roll ${among ? `${among.count} dice` : sides === USUAL_SIDES ? 'a die' : `a d${sides}`}`;
  }
  if (state.quick)
    return state.quick.ordersLeft > 0 ? `${counted(state.quick.ordersLeft, 'order')} left` : 'The last order';
  if (state.pending[0]?.kind === 'cover') return 'Take cover?';
  return `${scenario.sides[deciding]} ${deciding === sideOf(state.phase) ? 'orders' : 'chance to fire'}`;
}

/** Odds such as 3-1 stay on one line. */
const unbroken = (text: string): string => text.replace(/(\d)-(\d)/g, '$1-\u2060$2');

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

/** Filling the screen leaves this window with the keyboard, so the clicker's keys are passed to the console that opened it. */
function passKey({ key, shiftKey, repeat }: KeyboardEvent): void {
  if (!/^(Page|Arrow|[,.])/.test(key)) return;
  try {
    window.opener?.document.dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey, repeat }));
  } catch {
    // The console's tab has gone to another site.
  }
}

/** What the audience knows, large, and with no controls. The link has had its first bulletin. */
export function Projector({ link }: { link: Link }): ReactElement {
  const follower = useMemo(() => new Follower(link), [link]);
  useEffect(() => follower.follow(), [follower]);
  const following = useSlide(useStore(follower));
  const { isOpen } = useStore(link);
  const { bulletin, position, events, roll } = following;
  const { slide, rules } = bulletin;
  const isTeaching = slide !== null || rules.isTeaching === true;
  // A die belongs to the phase that asked for it, though that may have ended with it.
  const moment = (slide && roll?.position) || position;
  const { scenario, state } = moment;
  const seat = !slide && bulletin.deciding === sideDeciding(bulletin) ? bulletin.deciding : 'neither';
  const lines = useMemo(
    () => logOf(events, position.scenario).filter(({ weight }) => weight !== 'phase' && weight !== 'turn'),
    [events, position.scenario],
  );
  useWakeLock();
  useEffect(() => {
    document.title = 'H-Hour projector';
    const listening = new AbortController();
    document.addEventListener('dblclick', toggleFullScreen, listening);
    document.addEventListener('keydown', passKey, listening);
    return () => listening.abort();
  }, []);

  return (
    <main className={`projector projector-${rules.theme}${isTeaching ? ' projector-teaching' : ''}`}>
      <header>
        <p className="projector-turn">{turnHeading(moment)}</p>
        <h1 className={`seat-${state.result || isSideless(state.phase) ? 'neither' : sideOf(state.phase)}`}>
          {state.result ? verdictName(scenario, state.result) : phaseName(scenario, state.phase)}
        </h1>
        {!slide?.past && <ClockFace {...{ link, bulletin }} />}
        {!state.quick && (
          <p className="projector-score">
            <small>{scenario.sides.allied} score</small> <b>{figure(scoreOf(position))}</b>{' '}
            <small>({figure(scenario.thresholds.allied.marginal)} to win)</small>
          </p>
        )}
      </header>
      {isTeaching && <SequenceDiagram position={moment} />}
      <ProjectorBoard {...{ following, isTeaching }} />
      <Strip following={following} />
      {isTeaching && <footer>{slide?.next && <Next next={slide.next} isUnlinked />}</footer>}
      <aside aria-label="News">
        <p className={`projector-decision seat-${seat}`} role="status">
          {isOpen ? decisionWords(following) : 'Out of touch with the host'}
        </p>
        {!state.result && <Chance {...{ following, isTeaching }} />}
        <ol>
          {lines
            .slice(-LINES)
            .reverse()
            .map(({ index, text, weight }) => (
              <li key={index} className={weight}>
                {unbroken(text)}
              </li>
            ))}
        </ol>
      </aside>
    </main>
  );
}
