import { lazy, type ReactElement, useState } from 'react';
import { useStore } from '../kit/store.ts';
import { HostLink } from './host-link.ts';
import { SeatScreen } from './SeatScreen.tsx';
import '../recovery/recovery.css';

const HostedConsole = lazy(async () => ({ default: (await import('../referee/HostedConsole.tsx')).HostedConsole }));
const Projector = lazy(async () => ({ default: (await import('../projector/Projector.tsx')).Projector }));

const links = new Map<string, HostLink>();

/** A page opened by one of the host's links. The key says whose it is: a seat's, the referee's or the audience's. */
export function GuestScreen({ secret }: { secret: string }): ReactElement {
  // React may start a screen over while its code is being fetched, and the line must not be opened twice.
  const [link] = useState(() => links.get(secret) ?? (links.set(secret, new HostLink(secret)).get(secret) as HostLink));
  const { bulletin, dismissal, invitations } = useStore(link);
  if (invitations && !dismissal) return <HostedConsole link={link} />;
  if (bulletin && !dismissal && bulletin.chair !== 'referee') {
    return bulletin.chair === 'audience' ? <Projector link={link} /> : <SeatScreen link={link} />;
  }
  return (
    <main className="recovery">
      <h1>{dismissal ? 'No seat here' : 'Finding the host'}</h1>
      <p role="status">{dismissal ?? "This device must be on the same network as the referee's laptop."}</p>
    </main>
  );
}
