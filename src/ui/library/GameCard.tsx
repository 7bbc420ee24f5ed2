import { type ReactElement, useRef, useState } from 'react';
import { Menu } from '../kit/Menu.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { useRouter } from '../router.ts';
import type { KeptGame } from '../storage/games.ts';
import { useGlance } from './glance.ts';
import { Thumbnail } from './Thumbnail.tsx';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const LONGEST_NAME = 80;

function RenameSheet({ name, onDone }: { name: string; onDone(name: string): void }): ReactElement {
  const [typed, setTyped] = useState(name);
  return (
    <Sheet title="Rename the game" onClose={() => onDone(name)}>
      <form
        className="rename"
        onSubmit={(event) => {
          event.preventDefault();
          onDone(typed.trim());
        }}
      >
        <input
          aria-label="Name"
          data-first
          maxLength={LONGEST_NAME}
          value={typed}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button type="submit" className="primary" disabled={typed.trim() === ''}>
          Rename
        </button>
      </form>
    </Sheet>
  );
}

interface GameCardProps {
  readonly game: KeptGame;
  onRename(name: string): void;
  onCopy(): void;
  onExport(): void;
  onDelete(): void;
}

export function GameCard({ game, onRename, onCopy, onExport, onDelete }: GameCardProps): ReactElement {
  const router = useRouter();
  const { id, name, progress, finished, playedAt, save } = game;
  const card = useRef<HTMLLIElement>(null);
  const glance = useGlance(card, save);
  const [isRenaming, setRenaming] = useState(false);
  const rename = (to: string): void => {
    setRenaming(false);
    if (to !== name) onRename(to);
  };
  const items = { Rename: () => setRenaming(true), Copy: onCopy, Export: onExport, Delete: onDelete };
  return (
    <li ref={card} className="game" aria-label={name}>
      {/* biome-ignore lint/a11y: the button below does the same */}
      <div className="game-map" onClick={() => router.open(id)}>
        {glance?.position && <Thumbnail position={glance.position} />}
      </div>
      <header>
        <h2>{name}</h2>
        <Menu icon="more" label={`More for ${name}`} items={items} />
      </header>
      <p>{progress}</p>
      <p className={glance && !glance.position ? 'warning' : 'quiet'}>{glance?.note ?? '\u00a0'}</p>
      <p className="quiet">{WHEN.format(playedAt)}</p>
      <div className="buttons">
        <button type="button" className="deed" onClick={() => router.open(id)}>
          {finished ? 'Open' : 'Continue'}
        </button>
        <button type="button" onClick={() => router.open(id, 'replay')}>
          Replay
        </button>
        <button type="button" onClick={() => router.open(id, 'report')}>
          Report
        </button>
      </div>
      {isRenaming && <RenameSheet name={name} onDone={rename} />}
    </li>
  );
}
