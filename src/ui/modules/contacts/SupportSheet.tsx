import type { ReactElement } from 'react';
import { type AgencyNow, agenciesIn, whyNoCall } from '../../../modules/contacts/support.ts';
import type { Position } from '../../../rules/state.ts';
import { counted } from '../../../words/terms.ts';
import { Sheet } from '../../kit/Sheet.tsx';
import { NOTHING_PICKED } from '../../orders/draft.ts';
import { inListOrder, type Offer } from '../../orders/offers.ts';
import { usePlay } from '../../play/play.ts';
import { RuleLink } from '../../rulebook/RuleLink.tsx';
import { answerWords, callsLeftWords, callsOnEnemies } from './calls.ts';
import { shellsWords } from './words.ts';

interface AgencyRowProps {
  readonly position: Position;
  readonly agency: AgencyNow;
  /** The best first. */
  readonly targets: readonly Offer[];
}

function AgencyRow({ position, agency, targets }: AgencyRowProps): ReactElement {
  const { act } = usePlay();
  const { id, name, missions, shell } = agency;
  const refusal = whyNoCall(position, agency);
  const best = targets.find(({ order, tag }) => order.type === 'barrage' && order.battery === id && tag);
  const target = best ? `Best target: ${best.hex}, at ${best.tag}.` : 'No German that it could hurt is observed.';
  return (
    <li>
      <button
        type="button"
        className={refusal ? 'agency refused' : 'agency'}
        disabled={refusal !== null}
        onClick={() => act({ draft: { ...NOTHING_PICKED, tool: 'barrage', battery: id } })}
      >
        <b>{name}</b>
        <span>{counted(missions, 'mission')}</span>
        <small>
          {refusal
            ? refusal.message.replace(`${name}: `, '')
            : `${shellsWords(agency)}. ${answerWords(position, agency)}`}
          {!refusal && shell === 'he' && <em> {target}</em>}
        </small>
      </button>
    </li>
  );
}

/** 17.8: every agency, with what it has left, its chance of answering, or why it cannot be called on. */
export function SupportSheet({ position }: { position: Position }): ReactElement {
  const { act } = usePlay();
  const targets = inListOrder(position, callsOnEnemies(position));
  const isSilent = (agency: AgencyNow): number => Number(whyNoCall(position, agency) !== null);
  return (
    <Sheet title={`Fire support: ${callsLeftWords(position)} left`} onClose={() => act({ draft: NOTHING_PICKED })}>
      <ul className="agencies">
        {agenciesIn(position)
          .sort((a, b) => isSilent(a) - isSilent(b))
          .map((agency) => (
            <AgencyRow key={agency.id} {...{ position, agency, targets }} />
          ))}
      </ul>
      <p className="quiet">
        Each can be called on once a turn. Only a call that is answered spends a mission. <RuleLink rule="17.8" />
      </p>
    </Sheet>
  );
}
