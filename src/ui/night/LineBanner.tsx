import type { ReactElement } from 'react';
import { useStore } from '../kit/store.ts';
import type { Link } from './link.ts';

export function LineBanner({ link }: { link: Link }): ReactElement | null {
  if (useStore(link).isOpen) return null;
  return (
    <p className="banner" role="alert">
      Out of touch with the host. Trying again; your seat is kept.
    </p>
  );
}
