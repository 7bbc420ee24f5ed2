import { type ReactElement, useEffect, useState } from 'react';
import { Night } from '../../night/night.ts';
import type { Table } from '../../table/table.ts';
import { useStore } from '../kit/store.ts';
import { type Link, LocalLink } from '../night/link.ts';
import { KeepingBanners, useLeaving } from '../play/keeping.tsx';
import { broadcast } from '../projector/window-link.ts';
import { useRouter } from '../router.ts';
import { Counsel } from '../session/counsel.ts';
import type { Sitting } from '../session/sitting.ts';
import { freshId } from '../storage/games.ts';
import { Console } from './Console.tsx';

/** This tab's name, which outlasts a reload, so that its projector finds it again. */
function consoleName(): string {
  if (!window.name.startsWith('h-hour-')) window.name = `h-hour-${freshId()}`;
  return window.name;
}

interface LocalConsoleProps {
  readonly table: Table;
  readonly sitting: Sitting;
}

function Opened({ link, table, sitting }: LocalConsoleProps & { link: Link }): ReactElement | null {
  const { leave, question } = useLeaving(sitting.autosave);
  const { home } = useRouter();
  if (!useStore(link).bulletin) return null;
  return (
    <Console
      link={link}
      projection={new URL(`#projector=${consoleName()}`, location.href).href}
      banners={<KeepingBanners autosave={sitting.autosave} table={table} />}
      menu={{ [home === 'quick' ? 'Choose another battle' : 'Leave for the first screen']: leave }}
    >
      {question}
    </Console>
  );
}

/** A console that holds its own game, and needs no server. */
export function LocalConsole({ table, sitting }: LocalConsoleProps): ReactElement | null {
  const [link, setLink] = useState<Link | null>(null);
  useEffect(() => {
    const counsel = new Counsel(table);
    const night = new Night(table, {
      keep: () => sitting.autosave.keep(),
      think: async (level, side, answered) => (await counsel.advise(level, side, answered)).order,
    });
    const endBroadcast = broadcast(night, consoleName());
    void sitting.autosave.keep();
    setLink(new LocalLink(night, 'referee'));
    return () => {
      endBroadcast();
      counsel.dismiss();
      void night.close();
    };
  }, [table, sitting]);
  return link && <Opened {...{ link, table, sitting }} />;
}
