import QRCode from 'qrcode';
import { type ReactElement, useEffect, useState } from 'react';
import type { Chair } from '../../night/messages.ts';
import { PERSON } from '../../table/settings.ts';
import { Question } from '../kit/Question.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { useStore } from '../kit/store.ts';
import { complain } from '../kit/Toast.tsx';
import type { HostLink } from '../night/host-link.ts';
import { useDesk } from './desk.ts';

function Code({ address, name }: { address: string; name: string }): ReactElement {
  const [image, setImage] = useState<string>();
  useEffect(() => void QRCode.toDataURL(address, { margin: 2, width: 560 }).then(setImage), [address]);
  return <img className="seat-code" src={image} alt={`QR code for ${name}`} />;
}

/** One code at a time, since whoever scans a code has that seat's secrets. */
export function SeatsSheet({ link, onClose }: { link: HostLink; onClose(): void }): ReactElement {
  const { commands, seats } = useDesk().following.bulletin;
  const { sides } = useDesk().following.position.scenario;
  const { links = {}, isOnLan } = useStore(link).invitations ?? {};
  const chairs = [
    ...commands
      .filter(({ side }) => seats[side].player === PERSON)
      .map(({ id, name, side, isPresent }) => ({
        id,
        name,
        note: `${sides[side]} · ${isPresent ? 'connected' : 'not connected'}`,
        isPresent,
      })),
    { id: 'audience', name: 'Onlookers', note: "The projector's view", isPresent: false },
  ];
  const [shown, show] = useState<Chair | undefined>(chairs[0]?.id);
  const [isRevoking, setRevoking] = useState(false);
  const { id = '', name = '' } = chairs.find((it) => it.id === shown) ?? {};
  const address = links[id];
  const revoke = async (): Promise<void> => {
    setRevoking(false);
    const { refusal } = await link.revoke(id);
    if (refusal) complain(refusal.message);
  };
  return (
    <Sheet title="Seats" className="seats" onClose={onClose}>
      {!isOnLan && (
        <p className="warning">
          These links work on this machine only. For phones, join a network or hotspot and start the host with{' '}
          <code>--lan</code>.
        </p>
      )}
      <div className="seats-body">
        <ul>
          {chairs.map((it) => (
            <li key={it.id}>
              <button
                type="button"
                aria-pressed={it.id === shown}
                data-present={it.isPresent}
                onClick={() => show(it.id)}
              >
                {it.name} <small>{it.note}</small>
              </button>
            </li>
          ))}
        </ul>
        {address && (
          <section aria-label={`Link for ${name}`}>
            <Code {...{ address, name }} />
            <a href={address} target="_blank" rel="noreferrer">
              {address}
            </a>
            <button type="button" onClick={() => setRevoking(true)}>
              Revoke this link
            </button>
          </section>
        )}
      </div>
      <p className="quiet">
        Show each code to its own player only. You can give orders for any seat that has no phone.
      </p>
      {isRevoking && (
        <Question
          title={`Revoke the link for ${name}?`}
          yes="Revoke"
          usual="no"
          onYes={revoke}
          onNo={() => setRevoking(false)}
        >
          Whoever has it is turned out at once, and the seat gets a new code.
        </Question>
      )}
    </Sheet>
  );
}
