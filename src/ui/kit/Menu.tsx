import { lazy, type ReactElement, Suspense, useState } from 'react';
import type { IconName } from './Icon.tsx';
import { IconButton } from './IconButton.tsx';

/** What each item does, by its label. One that is false is left out. */
export type MenuItems = Readonly<Record<string, (() => void) | false>>;

export interface MenuProps {
  readonly icon: IconName;
  readonly label: string;
  readonly items: MenuItems;
}

const OpenedMenu = lazy(async () => ({ default: (await import('./OpenedMenu.tsx')).OpenedMenu }));

/** A plain button until it is first pressed, so that a game can begin without the code for menus. */
export function Menu(props: MenuProps): ReactElement {
  const [wasOpened, setOpened] = useState(false);
  const button = (
    <IconButton icon={props.icon} label={props.label} aria-haspopup="menu" onClick={() => setOpened(true)} />
  );
  return wasOpened ? (
    <Suspense fallback={button}>
      <OpenedMenu {...props} />
    </Suspense>
  ) : (
    button
  );
}
