import type { ReactElement } from 'react';
import { moverIn } from '../../game/choices.ts';
import { whyNot } from '../../game/legality.ts';
import { idsOf, stackIn, unitOf } from '../../rules/lookup.ts';
import { isOneTarget } from '../../rules/spotting.ts';
import type { Position } from '../../rules/state.ts';
import { figure, listed } from '../../words/terms.ts';
import { couldJoin, withEveryone } from '../orders/clicks.ts';
import { aiming, isAlone, type JointAttack, toggled, withToggled } from '../orders/draft.ts';
import { attackOf } from '../orders/forecasts.ts';
import { hexAttacked } from '../orders/offers.ts';
import { usePlay } from '../play/play.ts';
import { RefusalNote } from '../rulebook/RuleLink.tsx';
import { Chances, Totals, Working } from './Odds.tsx';

interface AttackProps {
  readonly position: Position;
  readonly order: JointAttack;
}

/** 6.1: in the open, any of a stack may be the target. */
function TargetPicker({ position, order }: AttackProps): ReactElement | null {
  const { act } = usePlay();
  const hex = hexAttacked(position, order);
  const stack = stackIn(position, hex);
  if (order.type !== 'fire' || stack.length < 2 || moverIn(position) || isOneTarget(position, hex)) return null;
  const retarget = (id: string): void => {
    const targets = stack[0]?.status === 'afloat' ? [id] : toggled(order.targets, id);
    if (targets.length > 0) act({ draft: aiming({ ...order, targets }) });
  };
  return (
    <fieldset className="ticks">
      <legend>Targets</legend>
      {stack.map(({ id, name }) => (
        <label key={id}>
          <input type="checkbox" data-target={id} checked={order.targets.includes(id)} onChange={() => retarget(id)} />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

/** An attack being put together: who joins in, and what the odds come to. */
export function AttackCard({ position, order }: AttackProps): ReactElement {
  const { act } = usePlay();
  const hex = hexAttacked(position, order);
  const attack = attackOf(position, order);
  const able = couldJoin(position, order);
  const everyShare = attackOf(position, { ...order, units: able })?.shares ?? [];
  const refusal = attack && whyNot(position, order);
  const targets = attack?.targets ?? (order.type === 'fire' ? order.targets : idsOf(stackIn(position, hex)));
  return (
    <section className="card" aria-label="Attack">
      <h3>
        {listed(targets.map((id) => unitOf(position, id).name))} <span className="quiet">in {hex}</span>
      </h3>
      {attack && <Totals attack={attack} linked />}
      {attack?.column && <Chances {...{ position, attack }} />}
      {refusal && <RefusalNote refusal={refusal} />}
      {!attack && <p className="quiet">Tick at least one unit.</p>}
      <TargetPicker {...{ position, order }} />
      <fieldset className="ticks">
        <legend>{order.type === 'fire' ? 'Firers' : 'Attackers'}</legend>
        {everyShare.map((possible) => {
          const id = possible.unit ?? '';
          const share = attack?.shares.find(({ unit }) => unit === id) ?? possible;
          const redraft = (): void => act({ draft: aiming(withToggled(position, order, id)) });
          return (
            <div key={id} className="tick">
              <label>
                <input
                  type={isAlone(position, order) ? 'radio' : 'checkbox'}
                  data-unit={id}
                  checked={order.units.includes(id)}
                  onChange={redraft}
                />
                {unitOf(position, id).name}
              </label>
              <Working share={share} linked />
              <b>{figure(share.strength)}</b>
            </div>
          );
        })}
      </fieldset>
      {able.length > order.units.length + 1 && !isAlone(position, order) && (
        <button type="button" onClick={() => act({ draft: aiming(withEveryone(position, order)) })}>
          Add everyone
        </button>
      )}
    </section>
  );
}
