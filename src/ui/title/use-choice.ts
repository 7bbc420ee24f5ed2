import { useEffect, useEffectEvent, useState } from 'react';
import type { Scenario } from '../../scenario/scenario.ts';
import { complain } from '../kit/Toast.tsx';
import { listingNamed, OPENING_SCENARIO, type ShippedListing } from './catalogue.ts';

type Choosable = ShippedListing | Scenario;

interface Choice {
  readonly chosen: Choosable;
  /** While the chosen one is on its way, the one before it. */
  readonly scenario: Scenario;
  choose(next: Choosable): void;
  /** Takes effect once the chosen scenario has come. */
  confirm(): void;
}

/** A choice from the list of scenarios, which fetches what is chosen. */
export function useChoice(only: Scenario | undefined, onConfirm: (scenario: Scenario) => void): Choice {
  const [chosen, setChosen] = useState<Choosable>(only ?? listingNamed(OPENING_SCENARIO.name));
  const [held, setHeld] = useState({ from: chosen, scenario: only ?? OPENING_SCENARIO });
  const [isConfirmed, setConfirmed] = useState(false);
  const isHere = held.from === chosen;

  const choose = (next: Choosable): void => {
    setChosen(next);
    setConfirmed(false);
    if (!('fetch' in next)) setHeld({ from: next, scenario: next });
  };
  const arrive = useEffectEvent((scenario: Scenario): void => {
    setHeld({ from: chosen, scenario });
    setConfirmed(false);
    if (isConfirmed) onConfirm(scenario);
  });
  const giveUp = useEffectEvent((): void => {
    complain(`${chosen.name} could not be fetched. Check the connection and reload the page.`);
    choose(held.from);
  });
  useEffect(() => {
    if (isHere || !('fetch' in chosen)) return;
    let isWanted = true;
    chosen.fetch().then(
      (scenario) => isWanted && arrive(scenario),
      () => isWanted && giveUp(),
    );
    return () => {
      isWanted = false;
    };
  }, [chosen, isHere]);

  const confirm = (): void => (isHere ? onConfirm(held.scenario) : setConfirmed(true));
  return { chosen, scenario: held.scenario, choose, confirm };
}
