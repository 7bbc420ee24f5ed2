import { type ReactElement, useContext, useEffect, useState } from 'react';
import { IconButton } from '../kit/IconButton.tsx';
import { announce, complain } from '../kit/Toast.tsx';
import { useRouter } from '../router.ts';
import { downloadSave } from '../storage/download.ts';
import { deleteGame, freshId, type KeptGame, keepGame, keptGame, keptGames, renameGame } from '../storage/games.ts';
import { GameCard } from './GameCard.tsx';
import { PickFiles } from './Intake.tsx';
import './library.css';

/** Every game that this browser keeps. */
export function GamesScreen(): ReactElement {
  const [router, pickFiles] = [useRouter(), useContext(PickFiles)];
  const [games, setGames] = useState<KeptGame[]>();
  /** They keep their places for as long as this screen is open, so that deleting can be undone. */
  const [deleted, setDeleted] = useState<KeptGame[]>([]);

  useEffect(() => {
    const read = (): Promise<void> => keptGames().then(setGames, () => setGames([]));
    void read();
    window.addEventListener('focus', read);
    return () => window.removeEventListener('focus', read);
  }, []);

  /** `gone` says which games are deleted afterwards. */
  const change = async (work: () => Promise<unknown>, gone = (all: KeptGame[]) => all): Promise<void> => {
    try {
      await work();
      setGames(await keptGames());
      setDeleted(gone);
    } catch (error) {
      complain(`This browser could not make that change (${(error as Error).name}). Your games are as they were.`);
    }
  };
  const afresh = async (game: KeptGame): Promise<KeptGame> => (await keptGame(game.id)) ?? game;
  const copy = async (game: KeptGame): Promise<void> => {
    await keepGame({ ...(await afresh(game)), id: freshId(), name: `${game.name} (copy)`, playedAt: Date.now() });
    announce(`Copied ${game.name}.`);
  };
  const remove = (game: KeptGame): Promise<void> => {
    let last = game;
    const work = async (): Promise<void> => {
      last = (await deleteGame(game.id)) ?? game;
    };
    return change(work, (all) => [...all.filter(({ id }) => id !== game.id), last]);
  };
  const restore = (game: KeptGame): Promise<void> =>
    change(
      () => keepGame(game),
      (all) => all.filter((it) => it !== game),
    );

  const stillGone = deleted.filter(({ id }) => !games?.some((game) => game.id === id));
  const listed = [...(games ?? []), ...stillGone].sort((a, b) => b.playedAt - a.playedAt);
  return (
    <main className="library">
      <header>
        <IconButton icon="back" label="Back" onClick={() => router.go('title')} />
        <h1>Your games</h1>
        <p>Kept in this browser only. Export a game to keep it elsewhere; drop saves here to import them.</p>
        <button type="button" onClick={pickFiles}>
          Import saves
        </button>
      </header>
      {games && listed.length === 0 && <p className="library-empty">No games yet.</p>}
      <ul>
        {listed.map((game) =>
          stillGone.includes(game) ? (
            <li key={game.id} className="game game-deleted">
              <p role="status">Deleted {game.name}.</p>
              {/* biome-ignore lint/a11y/noAutofocus: it takes the place of the card that had the focus */}
              <button type="button" autoFocus onClick={() => restore(game)}>
                Undo
              </button>
            </li>
          ) : (
            <GameCard
              key={game.id}
              game={game}
              onRename={(name) => change(() => renameGame(game.id, name))}
              onCopy={() => change(() => copy(game))}
              onExport={async () => downloadSave(game.name, (await afresh(game).catch(() => game)).save)}
              onDelete={() => remove(game)}
            />
          ),
        )}
      </ul>
    </main>
  );
}
