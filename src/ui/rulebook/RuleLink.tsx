import { createContext, lazy, type ReactElement, type ReactNode, Suspense, useContext, useState } from 'react';
import type { Refusal } from '../../rules/refusal.ts';
import { IconButton } from '../kit/IconButton.tsx';
import './rulebook.css';

const Rulebook = lazy(async () => ({ default: (await import('./Rulebook.tsx')).Rulebook }));

/** Opens the rulebook at a rule's number, or at its start for an empty one. */
export const OpenRulebook = createContext<(rule: string) => void>(() => {});

export function RulebookProvider({ children }: { children: ReactNode }): ReactElement {
  const [rule, open] = useState<string | null>(null);
  return (
    <OpenRulebook value={open}>
      {children}
      <Suspense>{rule !== null && <Rulebook rule={rule} onClose={() => open(null)} />}</Suspense>
    </OpenRulebook>
  );
}

/** A link to a rule: its number, or any words that lean on it. */
export function RuleLink({ rule, children }: { rule: string; children?: ReactNode }): ReactElement {
  const open = useContext(OpenRulebook);
  return (
    <a
      className={children ? 'rule-link' : 'rule-link rule-number'}
      href={`#rule-${rule}`}
      title={`Read rule ${rule}`}
      onClick={(event) => {
        event.preventDefault();
        open(rule);
      }}
    >
      {children ?? `Rule ${rule}`}
    </a>
  );
}

interface RefusalNoteProps {
  readonly refusal: Refusal;
  /** What can be done about it. */
  readonly children?: ReactNode;
  onDismiss?(): void;
}

export function RefusalNote({ refusal, children, onDismiss }: RefusalNoteProps): ReactElement {
  return (
    <div className="refusal" role="alert">
      <p>
        {refusal.message} <RuleLink rule={refusal.rule} />
        {children}
      </p>
      {onDismiss && <IconButton icon="close" label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}
