import { createContext, useContext, useState } from 'react';
import type { HexId } from '../../hex/id.ts';
import { MOST_ARROWS, type Sketch } from '../../night/messages.ts';
import type { Override } from '../../rules/overrides.ts';
import type { HouseRules } from '../../table/night-settings.ts';
import type { ChairSession } from '../night/chair-session.ts';
import type { Following } from '../night/follower.ts';

/** What a click on the map does. */
export type Tool = 'orders' | 'override' | 'ping' | 'arrow';

/** The referee's tools, and what the referee is in the middle of. */
export interface Desk {
  readonly session: ChairSession;
  readonly following: Following;
  readonly tool: Tool;
  /** The hex being overridden, or the tail of an arrow. */
  readonly hex: HexId | null;
  /** The unit that the next click moves. */
  readonly lifted: string | null;
  /** For the next override. */
  readonly reason: string;
  take(tool: Tool): void;
  lift(unit: string | null): void;
  explain(reason: string): void;
  choose(hex: HexId): void;
  /** False if it was refused. */
  override(override: Override): Promise<boolean>;
  rule(rules: Partial<HouseRules>): void;
  sketch(sketch: Partial<Sketch>): void;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('useDesk needs a console round it');
  return desk;
}

export function useDeskOf(session: ChairSession, following: Following): Desk {
  const [{ tool, hex, lifted }, hold] = useState<Pick<Desk, 'tool' | 'hex' | 'lifted'>>({
    tool: 'orders',
    hex: null,
    lifted: null,
  });
  const [reason, explain] = useState('');
  const { ping, arrows } = following.bulletin.sketch;
  const sketch = (changes: Partial<Sketch>): void => void session.send({ type: 'sketch', sketch: changes });
  const override = async (given: Override): Promise<boolean> => {
    const isMade = (await session.answer((token) => ({ type: 'override', token, override: given, reason }))) !== null;
    if (isMade) explain('');
    return isMade;
  };

  const choose = async (to: HexId): Promise<void> => {
    if (tool === 'ping') sketch({ ping: { hex: to, number: (ping?.number ?? 0) + 1 } });
    else if (tool === 'arrow' && hex) {
      const others = arrows.filter((it) => it.from !== hex || it.to !== to).slice(1 - MOST_ARROWS);
      if (to !== hex) sketch({ arrows: [...others, { from: hex, to }] });
      hold({ tool, hex: null, lifted: null });
    } else if (!lifted || (await override({ type: 'move', unit: lifted, hex: to })))
      hold({ tool, hex: to, lifted: null });
  };
  return {
    session,
    following,
    tool,
    hex,
    lifted,
    reason,
    take: (next) => hold({ tool: next, hex: null, lifted: null }),
    lift: (unit) => hold({ tool, hex, lifted: unit }),
    explain,
    choose,
    override,
    rule: (rules) => void session.send({ type: 'house-rules', rules }),
    sketch,
  };
}
