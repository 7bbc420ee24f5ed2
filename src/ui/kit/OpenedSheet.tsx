import { Dialog } from 'radix-ui';
import { type KeyboardEvent, type ReactElement, type ReactNode, useState } from 'react';
import { IconButton } from './IconButton.tsx';

interface SheetProps {
  readonly title: string;
  readonly className?: string;
  readonly children: ReactNode;
  onKeyDown?(event: KeyboardEvent): void;
  onClose(): void;
}

export function OpenedSheet({ title, className = '', children, onKeyDown, onClose }: SheetProps): ReactElement {
  const [opener] = useState(document.activeElement);
  const focusFirst = (event: Event): void => {
    const first = (event.target as HTMLElement).querySelector<HTMLElement>('[data-first]');
    if (first) event.preventDefault();
    first?.focus();
  };
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        <Dialog.Content
          className={`sheet ${className}`}
          aria-describedby={undefined}
          onKeyDown={onKeyDown}
          onOpenAutoFocus={focusFirst}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
        >
          <header>
            <Dialog.Title>{title}</Dialog.Title>
            <IconButton icon="close" label="Close" onClick={onClose} />
          </header>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
