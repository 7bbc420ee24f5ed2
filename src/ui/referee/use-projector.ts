import { useEffect, useRef, useState } from 'react';
import { announce, complain } from '../kit/Toast.tsx';

const WANTED = 'h-hour.projector';
const WATCH_MS = 700;

function remember(isWanted: boolean): void {
  try {
    sessionStorage.setItem(WANTED, String(isWanted));
  } catch {
    // With storage blocked, a reloaded console only forgets to watch its projector.
  }
}

function wasWanted(): boolean {
  try {
    return sessionStorage.getItem(WANTED) === 'true';
  } catch {
    return false;
  }
}

/** The window is named, so that a reloaded console finds it again. */
function openWindow(address: string): Window | null {
  const found = window.open('', WANTED, 'popup,width=1280,height=720');
  if (found && found.location.href !== address) found.location.replace(address);
  return found;
}

/**
 * The projector's window. If it is closed, it is opened again: at once if the browser allows, and otherwise at the
 * referee's next click or key.
 */
export function useProjector(address: string): { isOn: boolean; toggle(): void } {
  const [isOn, setOn] = useState(wasWanted);
  const opened = useRef<Window | null>(null);

  useEffect(() => {
    if (!isOn) return;
    let wasRefused = false;
    const reopen = (): void => {
      opened.current = openWindow(address);
      wasRefused = opened.current === null;
    };
    const isGone = (): boolean => opened.current?.closed ?? true;
    const watching = new AbortController();
    for (const type of ['click', 'keyup']) window.addEventListener(type, () => isGone() && reopen(), watching);
    reopen();
    const watch = setInterval(() => !wasRefused && isGone() && reopen(), WATCH_MS);
    return () => {
      watching.abort();
      clearInterval(watch);
    };
  }, [isOn, address]);

  const toggle = (): void => {
    if (isOn) opened.current?.close();
    else opened.current = openWindow(address);
    const isOpen = !isOn && opened.current !== null;
    if (isOpen) announce('Drag the new window on to the projector, and double-click it to fill the screen.');
    else if (!isOn) complain("The browser blocked the projector's window. Allow pop-ups for this page.");
    remember(isOpen);
    setOn(isOpen);
  };
  return { isOn, toggle };
}
