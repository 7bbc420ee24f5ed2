import { type ComponentProps, type ReactElement, useState } from 'react';
import { Question } from './Question.tsx';
import { Sheet } from './Sheet.tsx';

/** A sheet that asks before it closes on something typed and not kept. */
export function FormSheet({
  isChanged,
  onClose,
  children,
  ...sheet
}: ComponentProps<typeof Sheet> & { isChanged: boolean }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <Sheet {...sheet} onClose={isChanged ? () => setAsking(true) : onClose}>
      {children}
      {isAsking && (
        <Question title="Drop your changes?" yes="Drop them" usual="no" onYes={onClose} onNo={() => setAsking(false)}>
          They have not been kept.
        </Question>
      )}
    </Sheet>
  );
}
