const tabs = new BroadcastChannel('h-hour.games');

/** Tells the other tabs that a game is now played in this one. */
export function claimGame(id: string): void {
  tabs.postMessage(id);
}

/** Until the function returned is called. */
export function watchClaims(onClaim: (id: string) => void): () => void {
  const listener = ({ data }: MessageEvent<string>): void => onClaim(data);
  tabs.addEventListener('message', listener);
  return () => tabs.removeEventListener('message', listener);
}
