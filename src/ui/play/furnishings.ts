import { createContext, type ReactNode } from 'react';
import type { HexId } from '../../hex/id.ts';
import type { Order } from '../../rules/orders.ts';
import type { MenuItems } from '../kit/Menu.tsx';
import type { Command } from '../panel/commands.ts';
import type { Prompt } from '../words/prompt.ts';

/** What differs from one kind of play screen to another: at home, at a referee's console, or on a seat's phone. */
export interface Furnishings {
  /** After the items that every game has. */
  readonly menu: MenuItems;
  /** What the result offers, the main thing last. */
  readonly afterwards: Readonly<Record<string, () => void>>;
  /** In place of the usual top bar. */
  readonly bar?: ReactNode;
  readonly banners?: ReactNode;
  /** Under the board. */
  readonly shelf?: ReactNode;
  /** At the head of the panel. */
  readonly cards?: ReactNode;
  /** In place of the usual one. */
  readonly prompt?: Prompt | null;
  /** Revises the buttons at the foot of the panel. */
  commands?(usual: Command[]): Command[];
  /** While it is given, it takes each click on the map, and no order is being put together. */
  onHex?(hex: HexId): void;
  /** The hex that `onHex` has picked. */
  readonly marked?: HexId | null;
  /** Hexes to ring and name. */
  readonly pointed?: readonly HexId[];
  /** What can be done about a refused order. */
  readonly remedy?: { readonly label: string; run(order: Order): void };
}

export const Furnished = createContext<Furnishings>({ menu: {}, afterwards: {} });
