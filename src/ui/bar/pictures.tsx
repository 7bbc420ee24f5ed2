import type { ReactElement } from 'react';
import type { Token } from '../../modules/bag/facts.ts';
import './pictures.css';

const DEVICES: Record<Token, ReactElement> = {
  allied: <path d="M0-7 1.6-2.2h5.1L2.6.8l1.5 4.9L0 2.7l-4.1 3L-2.6.8l-4.1-3h5.1z" fill="#f2cf63" />,
  german: (
    <path
      d="M-1.9-6.2h3.8v4.3h4.3v3.8H1.9v4.3h-3.8V1.9h-4.3v-3.8h4.3z"
      fill="#141414"
      stroke="#f4f4ef"
      strokeWidth="1.4"
      paintOrder="stroke"
    />
  ),
  timer: (
    <>
      <path d="M-2.3-2.8h4.6L.3-.2V3l2.6 2.2h-5.8L-.3 3V-.2z" fill="#f2cf63" />
      <path
        d="M-4.3-5.6h8.6m-8.6 11.2h8.6M-3.3-5.6c0 3.6 2.5 4 2.5 5.6s-2.5 2-2.5 5.6M3.3-5.6c0 3.6-2.5 4-2.5 5.6s2.5 2 2.5 5.6"
        fill="none"
        stroke="#f6f1e4"
        strokeWidth="0.9"
        strokeLinecap="round"
      />
    </>
  ),
};

/** A wooden disc, told by its device as well as its colour. */
export function TokenPicture({ token }: { token: Token }): ReactElement {
  return (
    <svg className={`token token-${token}`} viewBox="-10.5 -10.5 21 21" aria-hidden="true">
      <circle r="9.8" />
      <circle r="8.3" fill="none" stroke="#0004" strokeWidth="0.5" />
      {DEVICES[token]}
    </svg>
  );
}

/** A canvas bag with a drawstring. */
export function BagPicture(): ReactElement {
  return (
    <svg className="sack" viewBox="0 0 30 32" aria-hidden="true" strokeLinecap="round" strokeLinejoin="round">
      <path d="M11 10 7 3q2.5-2 5-.5 3-2 6 0 2.5-1.5 5 .5l-4 7z" fill="#b79c66" />
      <path d="M8.5 3.2q6.5-1.8 13 0-6.5 2.6-13 0z" fill="#3b2f1b" />
      <path d="M11 10C5 14 1.5 20 2 25c.4 4.5 5 6 13 6s12.6-1.5 13-6c.5-5-3-11-9-15z" fill="#c9af78" />
      <path d="M19 10c6 4 9.5 10 9 15-.4 4.5-5 6-13 6 8-2 10-9 4-21z" fill="#a68b56" />
      <path d="M12.5 12q-3 4-3.5 8M15.3 12.5v5M17.5 12q2 3 2.5 6" fill="none" stroke="#7d673b" strokeWidth="0.8" />
      <path
        d="M10.3 10q4.7 1.5 9.4 0m0 0q4 0 5.5 3.5M19.7 10q2.5 2 2.3 5.5"
        fill="none"
        stroke="#8f2a19"
        strokeWidth="1.5"
      />
    </svg>
  );
}

export function ShellPicture(): ReactElement {
  return (
    <svg className="shell-picture" viewBox="0 0 6 14" aria-hidden="true">
      <path d="M3 0q2.5 2.5 2.5 6v4.5h-5V6Q.5 2.5 3 0zM0 11.5h6V14H0z" />
    </svg>
  );
}
