import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import type { IconName } from './Icon.tsx';
import { IconButton } from './IconButton.tsx';

/** What each item does, by its label. One that is false is left out. */
export type MenuItems = Readonly<Record<string, (() => void) | false>>;

interface MenuProps {
  readonly icon: IconName;
  readonly label: string;
  readonly items: MenuItems;
}

export function Menu({ icon, label, items }: MenuProps): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <IconButton icon={icon} label={label} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="start" sideOffset={6} collisionPadding={8}>
          {Object.entries(items).map(
            ([name, run]) =>
              run && (
                <DropdownMenu.Item key={name} onSelect={() => run()}>
                  {name}
                </DropdownMenu.Item>
              ),
          )}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
