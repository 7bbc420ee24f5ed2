import { type ReactElement, useEffect, useEffectEvent } from 'react';
import type { HexId } from '../../../hex/id.ts';
import { rulesOf } from '../../../modules/quick/battle.ts';
import { AIMS } from '../../../quick/generate.ts';
import { isPlaced, unitOf } from '../../../rules/lookup.ts';
import type { Unit } from '../../../rules/state.ts';
import { isFoot } from '../../../scenario/vocabulary.ts';
import { dumpName, GAME_NAMES } from '../../../words/modules/quick.ts';
import { GAME_RULES } from '../../../words/modules/quick-score.ts';
import { Die } from '../../kit/Die.tsx';
import { type Blasting, isBlasting } from '../../orders/draft.ts';
import { previewOf } from '../../orders/preview.ts';
import { PreviewFacts } from '../../panel/PreviewFacts.tsx';
import { usePlay } from '../../play/play.ts';
import { RuleLink } from '../../rulebook/RuleLink.tsx';
import type { Ask } from '../../session/snapshot.ts';
import { isTurnFresh } from './turn.ts';
import './cards.css';

function BlastCard({ ask: { position }, order }: { ask: Ask; order: Blasting }): ReactElement {
  const [preview, isBarrage] = [previewOf(position, order), order.type === 'bombard'];
  return (
    <section className="card quick-blast" aria-label={isBarrage ? 'Barrage' : 'Shot at a dump'}>
      <h3>
        {isBarrage
          ? `The barrage on ${order.hex}`
          : `${unitOf(position, order.unit).name} shoots at ${dumpName(position.scenario, order.hex)}`}{' '}
        <span className="quiet">
          <RuleLink rule={isBarrage ? '18.10' : '18.11'} />
        </span>
      </h3>
      {preview && <PreviewFacts {...{ position, preview }} linked />}
    </section>
  );
}

/** Before a side's first order: what it is playing for, what a newcomer would not guess, and how the initiative fell. */
function AimCard({ ask: { position } }: { ask: Ask }): ReactElement {
  const { events } = usePlay().snapshot;
  const { game } = rulesOf(position);
  const rolls = events.filter((event) => event.type === 'initiative-rolled').slice(-2);
  return (
    <section className="card" aria-label="Your aim">
      <h3>{GAME_NAMES[game]}</h3>
      <p>
        {AIMS[game]} <RuleLink rule={GAME_RULES[game]} />
      </p>
      <ul className="quick-tips">
        <li>Infantry can call your one barrage.</li>
        <li>Fuel explodes when shot: keep clear of it.</li>
        <li>Only medics and aid kits end dispersal.</li>
        <li>Reach the far edge for a reinforcement.</li>
      </ul>
      {rolls.length > 0 && (
        <p className="quiet initiative-dice">
          Initiative:
          {rolls.map(({ side, die }) => (
            <span key={side}>
              {position.scenario.sides[side]} <Die face={die} />
            </span>
          ))}
        </p>
      )}
    </section>
  );
}

function WoundNote({ unit }: { unit: Unit }): ReactElement {
  return (
    <p className="quiet">
      It moves half as far and attacks worse until {isFoot(unit.type.kind) && 'a medic or '}an aid kit heals it.{' '}
      <RuleLink rule="18.4" />
    </p>
  );
}

/** The hex of the side's unit that is nearest to all the others. */
function heartOf({ position: { scenario, state }, side }: Ask): HexId[] {
  const hexes = state.units.filter(isPlaced).flatMap((unit) => (unit.side === side ? unit.hex : []));
  const remoteness = (hex: HexId): number => hexes.reduce((sum, it) => sum + scenario.board.distance(hex, it), 0);
  return hexes.toSorted((a, b) => remoteness(a) - remoteness(b)).slice(0, 1);
}

/** As a turn opens, it also brings a view that has followed the enemy back to the side's own units. */
export function TurnCard({ ask }: { ask: Ask }): ReactElement | null {
  const { draft, isUntouched, reveal } = usePlay();
  const isFresh = isTurnFresh(ask.position);
  const comeBack = useEffectEvent(() => reveal(heartOf(ask)));
  useEffect(() => {
    if (isFresh && isUntouched) comeBack();
  }, [isFresh, isUntouched]);

  if (draft.attack && isBlasting(draft.attack)) return <BlastCard ask={ask} order={draft.attack} />;
  const wounded = draft.units.map((id) => unitOf(ask.position, id)).find(({ dispersed }) => dispersed);
  if (wounded) return <WoundNote unit={wounded} />;
  return isFresh && ask.position.state.turn === 1 && !draft.hex ? <AimCard ask={ask} /> : null;
}
