import {
  createContext,
  type ReactElement,
  type ReactNode,
  useCallback,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';

/** Asks the player to choose files to open. */
export const PickFiles = createContext<() => void>(() => {});

interface IntakeProps {
  readonly children: ReactNode;
  onFiles(files: File[]): void;
}

/** Takes files that are chosen, or dropped anywhere on the window. */
export function Intake({ children, onFiles }: IntakeProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const pick = useCallback((): void => picker.current?.click(), []);

  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    // Leaving one element for another is not leaving the window.
    setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <PickFiles value={pick}>
      {children}
      <input
        ref={picker}
        type="file"
        accept=".json,.yaml,.yml,.csv,.tsv,.txt,.tmj,.tsj"
        multiple
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          target.value = '';
          onFiles(files);
        }}
      />
      {isOver && <p className="drop-zone">Drop the file anywhere</p>}
    </PickFiles>
  );
}
