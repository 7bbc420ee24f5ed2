import { type ReactElement, useEffect, useMemo } from 'react';
import { scoreOf } from '../../rules/victory.ts';
import { sideOf } from '../../scenario/vocabulary.ts';
import { logOf } from '../../words/log.ts';
import { figure, phaseName, verdictName } from '../../words/terms.ts';
import { useStore } from '../kit/store.ts';
import { ClockFace } from '../night/ClockFace.tsx';
import { Follower, type Following } from '../night/follower.ts';
import type { Link } from '../night/link.ts';
import { useWakeLock } from '../night/use-chair.ts';
import { sideDeciding } from '../night/words.ts';
import { BigRoll } from './BigRoll.tsx';
import { ProjectorBoard } from './ProjectorBoard.tsx';
import '../night/night.css';
import './projector.css';

const LINES = 7;

function decisionWords({ bulletin, position: { scenario, state } }: Following): string {
  const { deciding, rules } = bulletin;
  if (!deciding) return 'The game is over';
  if (rules.isPaused) return 'Paused';
  if (state.phase === 'allied.planning') return 'Both sides prepare';
  if (deciding === 'dice') return rules.dice === 'real' ? 'Roll a die' : 'The die decides';
  return `${scenario.sides[deciding]} ${deciding === sideOf(state.phase) ? 'orders' : 'chance to fire'}`;
}

/** Odds such as 3-1 stay on one line. */
const unbroken = (text: string): string => text.replace(/(\d)-(\d)/g, '$1-\u2060$2');

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

/** What the audience knows, large, and with no controls. The link has had its first bulletin. */
export function Projector({ link }: { link: Link }): ReactElement {
  const follower = useMemo(() => new Follower(link), [link]);
  useEffect(() => follower.follow(), [follower]);
  const following = useStore(follower);
  const { isOpen } = useStore(link);
  const { bulletin, position, events, roll } = following;
  const { scenario, state } = position;
  const lines = useMemo(
    () => logOf(events, scenario).filter(({ weight }) => weight !== 'phase' && weight !== 'turn'),
    [events, scenario],
  );
  useWakeLock();
  useEffect(() => {
    document.title = 'H-Hour projector';
    document.addEventListener('dblclick', toggleFullScreen);
    return () => document.removeEventListener('dblclick', toggleFullScreen);
  }, []);

  return (
    <main className={`projector projector-${bulletin.rules.theme}`}>
      <header>
        <p className="projector-turn">
          {state.turn === 0 ? 'Before H-Hour' : `Turn ${state.turn} of ${scenario.turns}`}
        </p>
        <h1 className={`seat-${state.result ? 'neither' : sideOf(state.phase)}`}>
          {state.result ? verdictName(scenario, state.result) : phaseName(scenario, state.phase)}
        </h1>
        <ClockFace {...{ link, bulletin }} />
        <p className="projector-score">
          <small>{scenario.sides.allied} score</small> <b>{figure(scoreOf(position))}</b>{' '}
          <small>({figure(scenario.thresholds.allied.marginal)} to win)</small>
        </p>
      </header>
      <ProjectorBoard following={following} />
      <aside aria-label="News">
        <p
          className={`projector-decision seat-${bulletin.deciding === sideDeciding(bulletin) ? bulletin.deciding : 'neither'}`}
          role="status"
        >
          {isOpen ? decisionWords(following) : 'Out of touch with the host'}
        </p>
        {roll && !state.result && <BigRoll roll={roll} />}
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
