import { type ReactElement, useState } from 'react';
import { useStore } from '../kit/store.ts';
import { complain } from '../kit/Toast.tsx';
import { Intake } from '../library/Intake.tsx';
import { faultIn } from '../library/importing.ts';
import type { HostLink } from '../night/host-link.ts';
import { LineBanner } from '../night/LineBanner.tsx';
import { textIn } from '../storage/upload.ts';
import { Console } from './Console.tsx';
import { NewNight } from './NewNight.tsx';
import { SeatsSheet } from './SeatsSheet.tsx';

/** A console whose game is held by `h-hour host`. */
export function HostedConsole({ link }: { link: HostLink }): ReactElement | null {
  const { bulletin, invitations } = useStore(link);
  const [open, setOpen] = useState<'seats' | 'new' | null>(null);
  const [games, setGames] = useState(0);
  const projection = invitations?.links.audience;

  const begin = async (save: string): Promise<void> => {
    const fault = await link.begin(save);
    if (fault) return complain(`${fault.replace(/\.$/, '')}.`);
    setGames(games + 1);
    setOpen('seats');
  };
  if (!projection || open === 'new') {
    const take = ([file]: File[]): void =>
      void (file && textIn(file).then(begin, (error) => complain(faultIn(file, error))));
    return (
      <Intake onFiles={take}>
        <div className="title">
          <NewNight
            isHosted
            onBegin={(table) => begin(table.save())}
            onBack={projection ? () => setOpen(null) : undefined}
          />
        </div>
      </Intake>
    );
  }
  if (!bulletin) return null;
  return (
    <Console
      key={games}
      link={link}
      projection={new URL(new URL(projection).hash, location.href).href}
      banners={<LineBanner link={link} />}
      menu={{ 'Begin another game': () => setOpen('new') }}
      sheets={{ Seats: () => setOpen('seats') }}
    >
      {open === 'seats' && <SeatsSheet link={link} onClose={() => setOpen(null)} />}
    </Console>
  );
}
