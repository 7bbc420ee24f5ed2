import { type ReactElement, useEffect, useState } from 'react';
import type { Mission } from '../../campaign/campaign.ts';
import { TASKS, totalOf } from '../../campaign/points.ts';
import { type Action, isWon, type Progress } from '../../campaign/progress.ts';
import { actionName, namesIn, resultName } from '../../campaign/words.ts';
import { listed } from '../../words/terms.ts';
import { Prose } from '../kit/Prose.tsx';
import { useRouter } from '../router.ts';
import { keptGames } from '../storage/games.ts';
import { missionGameId } from '../storage/record.ts';

const ANOTHER_TRY = 'It has not gone as planned, but there is time for another attempt.';

/** How an action went, what it cost and what it earned. */
export function Debriefing({ progress, action }: { progress: Progress; action: Action }): ReactElement {
  const { campaign, actions } = progress;
  const { earnings, drafted, mission } = action;
  const { won, lost } = campaign.missions[mission] as Mission;
  const isLast =
    mission < progress.mission && actions.findLast((it) => it.mission === mission)?.attempt === action.attempt;
  const names = (ids: readonly string[]): string => listed(namesIn(campaign, action, ids));
  return (
    <div className="campaign-debriefing">
      <div>
        <p className="campaign-result" data-won={isWon(action)}>
          {resultName(campaign, action)}
        </p>
        <Prose text={(isWon(action) ? won : isLast ? lost : ANOTHER_TRY) ?? ''} />
        <p>
          <b>Losses:</b> {action.lost.length > 0 ? names(action.lost) : 'none'}.
        </p>
        {drafted.length > 0 && (
          <p>
            <b>Made up with green men, at no cost:</b> {names(drafted)}.
          </p>
        )}
      </div>
      <table>
        <caption className="label">Points earned</caption>
        <tbody>
          {earnings.map(({ task, count, points }) => (
            <tr key={task}>
              <th scope="row">
                {TASKS[task].name} {count > 1 && <span className="quiet">× {count}</span>}
              </th>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">In all</th>
            <td>{totalOf(earnings)}</td>
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

/** The campaign's opening, and each action since. */
export function Story({ id, progress }: { id: string; progress: Progress }): ReactElement {
  const { campaign, actions } = progress;
  const router = useRouter();
  const [kept, setKept] = useState<string[]>([]);
  useEffect(() => {
    keptGames().then(
      (games) => setKept(games.map((it) => it.id)),
      () => {},
    );
  }, []);
  return (
    <section className="campaign-leaf campaign-story" aria-label="The story so far">
      <h2>The story so far</h2>
      <Prose text={campaign.story ?? ''} />
      <ol>
        {[...actions.entries()].map(([index, action]) => {
          const game = missionGameId(id, index);
          return (
            <li key={index}>
              <header>
                <p className="label">{campaign.missions[action.mission]?.date}</p>
                <h3>{actionName(campaign, action)}</h3>
                {kept.includes(game) && (
                  <div className="buttons">
                    <button type="button" onClick={() => router.open(game, 'replay')}>
                      Replay
                    </button>
                    <button type="button" onClick={() => router.open(game, 'report')}>
                      Report
                    </button>
                  </div>
                )}
              </header>
              <Debriefing {...{ progress, action }} />
            </li>
          );
        })}
      </ol>
    </section>
  );
}
