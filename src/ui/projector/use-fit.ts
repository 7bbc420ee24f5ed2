import { type RefObject, useLayoutEffect, useRef } from 'react';

const SIZES = ['1em', '0.92em', '0.84em', '0.76em', '0.68em', '0.6em'];

function shrinkToFit(card: HTMLElement): void {
  for (const size of SIZES) {
    card.style.fontSize = size;
    if (card.scrollHeight <= card.clientHeight) return;
  }
  card.querySelector('li.lit')?.scrollIntoView({ block: 'nearest' });
}

/** Nobody can scroll a wall, so a long table, or the arithmetic of many firers, is set smaller until it fits. */
export function useFit(): RefObject<HTMLDivElement | null> {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (card.current) shrinkToFit(card.current);
  });
  return card;
}
