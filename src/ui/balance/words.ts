import type { Leaning } from '../../match/balance.ts';
import type { Progress } from '../../match/series.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { counted } from '../../words/terms.ts';

export function leaningText({ sides }: Scenario, leaning: Leaning): string {
  if (leaning === 'even') return 'Even';
  if (leaning === 'unknown') return 'Too few games to say';
  // The British, but the Germans and the Canadians.
  return `Favours the ${sides[leaning].replace(/an$/, 'ans')}`;
}

export function progressText({ played, games, isRunning, secondsLeft }: Progress): string {
  const count = `${played.length} of ${games} games`;
  if (!isRunning) return played.length < games ? `stopped after ${count}` : `${games} games played`;
  if (secondsLeft === null) return count;
  const seconds = Math.max(5, 5 * Math.ceil(secondsLeft / 5));
  return `${count}, about ${seconds < 90 ? counted(seconds, 'second') : counted(Math.round(seconds / 60), 'minute')} left`;
}
