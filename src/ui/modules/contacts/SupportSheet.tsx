import type { ReactElement, ReactNode } from 'react';
import { contactsOf } from '../../../modules/contacts/mission.ts';
import { type AgencyNow, agenciesIn, whyNoCall } from '../../../modules/contacts/support.ts';
import type { Position } from '../../../rules/state.ts';
import { counted } from '../../../words/terms.ts';
import { Sheet } from '../../kit/Sheet.tsx';
import { NOTHING_PICKED } from '../../orders/draft.ts';
import { inListOrder, type Offer } from '../../orders/offers.ts';
import { usePlay } from '../../play/play.ts';
import { RuleLink } from '../../rulebook/RuleLink.tsx';
import { answerWords, callsLeftWords, callsOnEnemies, isFutile } from './calls.ts';
import { shellsWords } from './words.ts';

interface AgencyRowProps {
  readonly position: Position;
  readonly agency: AgencyNow;
  /** The best first. */
  readonly targets: readonly Offer[];
}

function isFlareByDay(position: Position, { shell }: AgencyNow): boolean {
  return shell === 'flare' && contactsOf(position).light === 'day';
}

function Advice({ position, agency, targets }: AgencyRowProps): ReactNode {
  if (agency.shell !== 'he') return isFlareByDay(position, agency) && ' It is of no use by day.';
  const own = targets.flatMap(({ order, tag }) =>
    order.type === 'barrage' && order.battery === agency.id && tag ? { order, tag } : [],
  );
  const best = own.find(({ order }) => !isFutile(position, order));
  if (best) return <em>{` Best target: ${best.order.hex}, at ${best.tag}.`}</em>;
  return own.length > 0 ? ' It is too weak to hurt any German in view.' : ' No German is in view.';
}

function AgencyRow({ position, agency, targets }: AgencyRowProps): ReactElement {
  const { act } = usePlay();
  const { id, name, missions, arm } = agency;
  const refusal = whyNoCall(position, agency);
  return (
    <li>
      <button
        type="button"
        className={refusal ? 'agency refused' : 'agency'}
        disabled={refusal !== null}
        onClick={() => act({ draft: { ...NOTHING_PICKED, tool: 'barrage', battery: id } })}
      >
        <b>{name}</b>
        <span>{arm === 'company' ? `${missions} left` : counted(missions, 'mission')}</span>
        <small>
          {refusal
            ? refusal.message.replace(`${name}: `, '')
            : `${shellsWords(agency)}. ${answerWords(position, agency)}`}
          {!refusal && <Advice {...{ position, agency, targets }} />}
        </small>
      </button>
    </li>
  );
}

/** 17.8: every agency, with what it has left, its chance of answering, or why it cannot be called on. */
export function SupportSheet({ position }: { position: Position }): ReactElement {
  const { act } = usePlay();
  const targets = inListOrder(position, callsOnEnemies(position));
  const rank = (agency: AgencyNow): number =>
    whyNoCall(position, agency) ? 2 : Number(isFlareByDay(position, agency));
  return (
    <Sheet title={`Fire support: ${callsLeftWords(position)} left`} onClose={() => act({ draft: NOTHING_PICKED })}>
      <ul className="agencies">
        {agenciesIn(position)
          .sort((a, b) => rank(a) - rank(b))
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
