import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { IconButton } from './IconButton.tsx';
import type { MenuProps } from './Menu.tsx';

export function OpenedMenu({ icon, label, items }: MenuProps): ReactElement {
  return (
    <DropdownMenu.Root modal={false} defaultOpen>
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
