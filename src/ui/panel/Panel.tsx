import { type ReactElement, Suspense, useContext, useLayoutEffect, useMemo, useRef } from 'react';
import type { HexId } from '../../hex/id.ts';
import type { Position } from '../../rules/state.ts';
import { enemyOf, sideOf } from '../../scenario/vocabulary.ts';
import { type Line, logOf } from '../../words/log.ts';
import { useJump } from '../board/use-jump.ts';
import { aidesOf, askAides } from '../modules/aides.ts';
import { isBlasting } from '../orders/draft.ts';
import { isPlanning } from '../orders/free-setup.ts';
import { Furnished } from '../play/furnishings.ts';
import { usePlay } from '../play/play.ts';
import type { Ask } from '../session/snapshot.ts';
import { SetupCard } from '../setup/lazy.ts';
import { promptFor } from '../words/prompt.ts';
import { recapFor } from '../words/recap.ts';
import { AttackCard } from './AttackCard.tsx';
import { Footer } from './Footer.tsx';
import { stepThroughRows } from './focus.ts';
import { HexCard } from './HexCard.tsx';
import { Log, RecapCard } from './Log.tsx';
import { OfferList } from './OfferList.tsx';
import { PickedCard } from './PickedCard.tsx';
import { RollCard } from './RollCard.tsx';
import { Roster } from './Roster.tsx';
import { ShellCard } from './ShellCard.tsx';
import { StandingOrderField } from './StandingOrderField.tsx';
import { Suggestion } from './Suggestion.tsx';
import { UndoButtons } from './UndoButtons.tsx';
import './panel.css';

function hasSetupCard(position: Position): boolean {
  return isPlanning(position) || position.state.phase === 'german.works';
}

/** The standing order of the side that may be offered a shot, while it may be. */
function Watch(): ReactElement | null {
  const { session, snapshot } = usePlay();
  const { state, scenario } = snapshot.position;
  const side = enemyOf(snapshot.awaited ?? sideOf(state.phase));
  const isWatching = snapshot.ask
    ? snapshot.ask.side === side && snapshot.ask.kind !== 'take-cover'
    : snapshot.awaited !== null || (/movement|landing|activation|patrol/.test(state.phase) && !session.isShared);
  if (!isWatching || state.quick || !session.people.includes(side)) return null;
  const legend = `${scenario.sides[side]} standing order`;
  return (
    <StandingOrderField
      legend={legend}
      value={snapshot.settings.seats[side].standing}
      onChange={(value) => session.setStandingOrder?.(side, value)}
    />
  );
}

function Deciding({
  ask,
  lines,
  onJump,
}: {
  ask: Ask;
  lines: readonly Line[];
  onJump(hex: HexId): void;
}): ReactElement {
  const { snapshot, draft, isUntouched } = usePlay();
  const { events, roll } = snapshot;
  const { position, side, kind } = ask;
  const { attack, units, hex, tool } = draft;
  const cards = aidesOf(position).map(({ Card }) => Card && <Card key={Card.name} ask={ask} />);
  if (attack && isBlasting(attack)) return <>{cards}</>;
  if (attack)
    return 'units' in attack ? (
      <AttackCard position={position} order={attack} />
    ) : (
      <ShellCard position={position} order={attack} />
    );
  if (kind === 'overstack') return <Roster />;
  if (hasSetupCard(position))
    return (
      <>
        <OfferList />
        {hex && units.length === 0 && <HexCard key={hex} hex={hex} />}
      </>
    );
  const isIdle = units.length === 0 && !hex;
  // A boat picked for the player must not hide how the landing went.
  const hasRecap = isIdle || (isUntouched && position.state.phase === 'allied.staging');
  const aided = isIdle || isUntouched ? askAides(position, (aide) => aide.recap?.(ask, events, lines)) : null;
  const recap = aided ?? (hasRecap ? recapFor(side, position, events, lines) : null);
  if (kind === 'take-cover') return <>{cards}</>;
  const giving = (
    <>
      <PickedCard position={position} />
      {cards}
    </>
  );
  const isStale = roll && askAides(position, (aide) => aide.isStale?.(roll, ask, aided));
  // By night the cards are wanted at every action, so they stay at the top.
  const isPatrolling = position.state.phase === 'allied.patrol';
  return (
    <>
      {isPatrolling && giving}
      {roll && isUntouched && !isPatrolling && !isStale && <RollCard roll={roll} brief />}
      {recap && <RecapCard recap={recap} onJump={onJump} />}
      {!isPatrolling && giving}
      <OfferList />
      {hex && <HexCard key={hex} hex={hex} />}
      {!tool && <Roster />}
    </>
  );
}

/** What is wanted now, the means to give it, and the log. */
export function Panel({ onResult }: { onResult(): void }): ReactElement {
  const { session, snapshot, draft, offers, isCurtained } = usePlay();
  const { ask, roll, events, position, awaited } = snapshot;
  const isOwnSetup = hasSetupCard(position) && session.people.includes(sideOf(position.state.phase)) && !isCurtained;
  const { cards, prompt, onHex } = useContext(Furnished);
  const lines = useMemo(
    () => logOf(events, position.scenario, session.reasonFor),
    [events, position.scenario, session],
  );
  const jump = useJump();
  const { side, title, hint } = prompt ?? promptFor(snapshot, draft, offers, isCurtained);

  const body = useRef<HTMLDivElement>(null);
  const isScrolled = useRef(false);
  const subject = isOwnSetup
    ? position.state.phase
    : [ask?.token, draft.attack?.type ?? draft.units[0], draft.hex].join();
  useLayoutEffect(() => {
    // Scrolling forces a layout, which would hold up the board.
    if (subject && isScrolled.current) body.current?.scrollTo(0, 0);
  }, [subject]);

  return (
    <aside
      className="panel"
      aria-label="Orders"
      data-asking={
        ask ? `${ask.side} ${ask.kind} ${ask.answered}` : awaited ? 'post' : snapshot.isOver ? 'over' : 'nobody'
      }
    >
      <div className={`prompt prompt-${side ?? 'neither'}`} aria-live="polite">
        <h2>{title}</h2>
        <p>{hint}</p>
      </div>
      {session.undo && <UndoButtons />}
      <div
        ref={body}
        className="panel-body"
        onKeyDownCapture={stepThroughRows}
        onScroll={({ currentTarget }) => {
          isScrolled.current = currentTarget.scrollTop > 0;
        }}
      >
        {cards}
        {!onHex && (
          <>
            {ask && session.suggest && <Suggestion key={`${ask.side} ${ask.token}`} ask={ask} />}
            {isOwnSetup && (
              <Suspense>
                <SetupCard />
              </Suspense>
            )}
            {ask && <Deciding ask={ask} lines={lines} onJump={jump} />}
            {!ask && draft.hex && <HexCard key={draft.hex} hex={draft.hex} />}
            {!ask && roll && !awaited && !snapshot.isOver && <RollCard roll={roll} brief={false} />}
            {session.setStandingOrder && <Watch />}
          </>
        )}
      </div>
      <Footer onResult={onResult} />
      <Log lines={lines} onJump={jump} />
    </aside>
  );
}
