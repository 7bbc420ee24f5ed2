import { type ReactElement, useState } from 'react';
import { useStore } from '../kit/store.ts';
import { Projector } from './Projector.tsx';
import './projector.css';
import { WindowLink } from './window-link.ts';

/** The second window of a console that holds its own game. */
export function LocalProjector({ console }: { console: string }): ReactElement {
  const [link] = useState(() => new WindowLink(console));
  if (useStore(link).bulletin) return <Projector link={link} />;
  return (
    <main className="projector-idle">
      <h1>H-Hour</h1>
      <p>Waiting for the referee</p>
    </main>
  );
}
