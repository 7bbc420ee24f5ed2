import type { ReactElement } from 'react';

export function QuickScreen(): ReactElement {
  return <main />;
}
