import { type ReactElement, useEffect } from 'react';
import { IconButton } from './IconButton.tsx';
import { useShortcut } from './shortcuts.ts';
import { Store, useStore } from './store.ts';

interface Message {
  readonly text: string;
  /** A complaint stays until it is dismissed or replaced. */
  readonly isComplaint: boolean;
}

const LINGER_MS = 4500;

const latest = new Store<{ message: Message | null }>({ message: null });

export const announce = (text: string): void => latest.publish({ message: { text, isComplaint: false } });
export const complain = (text: string): void => latest.publish({ message: { text, isComplaint: true } });
export const hush = (): void => latest.publish({ message: null });

/** The last thing announced or complained of, over whatever screen is open. */
export function Toast(): ReactElement {
  const { message } = useStore(latest);
  useShortcut('escape', () => message?.isComplaint && hush());
  useEffect(() => {
    if (!message || message.isComplaint) return;
    const fading = setTimeout(hush, LINGER_MS);
    return () => clearTimeout(fading);
  }, [message]);
  return (
    <div className="toasts" aria-live="polite">
      {message?.isComplaint === false && <p className="toast">{message.text}</p>}
      {message?.isComplaint && (
        <div className="toast toast-complaint" role="alert">
          <p>{message.text}</p>
          <IconButton icon="close" label="Dismiss" onClick={hush} />
        </div>
      )}
    </div>
  );
}
