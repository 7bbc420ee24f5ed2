import type { ReactElement } from 'react';
import { isWon, type Progress } from '../../campaign/progress.ts';
import { Icon } from '../kit/Icon.tsx';

const STAGES = { won: 'won', lost: 'not won', present: 'next', ahead: 'to come' };

function stageOf({ actions, mission }: Progress, index: number): keyof typeof STAGES {
  if (index >= mission) return index === mission ? 'present' : 'ahead';
  return actions.some((it) => it.mission === index && isWon(it)) ? 'won' : 'lost';
}

/** The missions in a row, and how each went. */
export function Track({ progress }: { progress: Progress }): ReactElement {
  return (
    <ol className="campaign-track" aria-label="Missions">
      {[...progress.campaign.missions.entries()].map(([index, { scenario }]) => {
        const stage = stageOf(progress, index);
        return (
          <li key={index} title={scenario.name} data-stage={stage} aria-current={stage === 'present' && 'step'}>
            <b className="campaign-pip" aria-hidden>
              {stage === 'won' || stage === 'lost' ? <Icon name={stage === 'won' ? 'tick' : 'close'} /> : index + 1}
            </b>
            <span className="unseen">{`${scenario.name}, ${STAGES[stage]}`}</span>
          </li>
        );
      })}
    </ol>
  );
}
