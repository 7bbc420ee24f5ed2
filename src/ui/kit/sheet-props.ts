import type { KeyboardEvent, ReactNode } from 'react';

export interface SheetProps {
  readonly title: string;
  readonly className?: string;
  readonly children: ReactNode;
  onKeyDown?(event: KeyboardEvent): void;
  onClose(): void;
}
