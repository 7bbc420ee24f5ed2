import type { ReactElement, ReactNode } from 'react';

interface TickProps {
  readonly checked: boolean;
  readonly children: ReactNode;
  onChange(checked: boolean): void;
}

export function Tick({ checked, children, onChange }: TickProps): ReactElement {
  return (
    <label className="tick">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      {children}
    </label>
  );
}
