import { canAct, navalTargets } from '../../game/choices.ts';
import { isDue, whyNot } from '../../game/legality.ts';
import { unitOf } from '../../rules/lookup.ts';
import { navalPointsLeft } from '../../rules/naval.ts';
import type { Position } from '../../rules/state.ts';
import { capitalised, counted, listed, stageOf } from '../../words/terms.ts';
import type { Shortcut } from '../kit/shortcuts.ts';
import { aidesOf, askAides, type Ending } from '../modules/aides.ts';
import { landTheWave, stageTheWave } from '../orders/chores.ts';
import { type Attacking, isBlasting, NOTHING_PICKED, openingDraft } from '../orders/draft.ts';
import { attackOf, shellForecast } from '../orders/forecasts.ts';
import type { Play } from '../play/play.ts';
import type { Ask } from '../session/snapshot.ts';

/** A button at the foot of the panel. */
export interface Command {
  readonly label: string;
  readonly shortcut?: Shortcut;
  readonly disabled?: boolean;
  /** It makes the player's choices for them. */
  readonly isChore?: boolean;
  readonly isEnding?: boolean;
  run(): void;
}

function wordFor(position: Position, order: Attacking): string {
  if (isBlasting(order)) return `Fire on ${order.hex}`;
  if (order.type === 'naval') return `Fire ${counted(order.points, 'point')} at ${order.hex}`;
  if (!('units' in order)) return `${shellForecast(position, order).atOnce ? 'Fire' : 'Plot'} on ${order.hex}`;
  const column = attackOf(position, order)?.column;
  return `${capitalised(order.type)}${column ? ` at ${column}` : ''}`;
}

function strike({ act }: Play, { position }: Ask, order: Attacking, mayAppeal: boolean): Command {
  const disabled = ('units' in order && order.units.length === 0) || (!mayAppeal && whyNot(position, order) !== null);
  return { label: wordFor(position, order), shortcut: 'f', disabled, run: () => act({ order }) };
}

function holds({ session, act }: Play, ask: Ask): Command[] {
  const hold: Command = { label: 'Hold fire', shortcut: 'h', run: () => act({ order: { type: 'pass' } }) };
  const isOneOffer = ['allied.landing', 'allied.patrol'].includes(ask.position.state.phase);
  return isOneOffer
    ? [hold]
    : [hold, { label: 'Hold for the rest of this move', isChore: true, run: () => session.holdForThisMove(ask) }];
}

function chore({ act }: Play, { position }: Ask): Command {
  if (isDue(position, 'land')) {
    return {
      label: 'Land the whole wave',
      shortcut: 'f',
      isChore: true,
      run: () => act({ errands: landTheWave(position) }),
    };
  }
  const label = position.scenario.landingPlan.length > 0 ? 'Use the suggested plan' : 'Place the wave for me';
  return { label, shortcut: 'f', isChore: true, run: () => act({ errands: stageTheWave(position) }) };
}

const aidedEnding = (position: Position): Ending | null => askAides(position, (aide) => aide.ending?.(position));

function usualCommands(play: Play, ask: Ask, end: () => void, mayAppeal: boolean): Command[] {
  const { position, kind } = ask;
  const { draft, ready, act } = play;
  const { attack, tool } = draft;
  const kept = position.state.phase === 'allied.patrol' ? draft.units : [];
  const back = (label: string): Command => ({ label, run: () => act({ draft: openingDraft(ask, kept) }) });
  if (tool === 'sight') return [back('Put the sight tool away')];
  if (kind === 'overstack' || kind === 'take-cover') return [];
  if (kind === 'opportunity-fire')
    return [...(attack ? [strike(play, ask, attack, mayAppeal)] : []), ...holds(play, ask)];
  if (attack) return [strike(play, ask, attack, mayAppeal), back('Back')];
  if (whyNot(position, { type: 'end' })) return [chore(play, ask)];

  const { label = `End ${stageOf(position.state.phase)} phase`, isUnusual } = aidedEnding(position) ?? {};
  const ending: Command = { label, isEnding: true, ...(!isUnusual && { shortcut: 'e' }), run: end };
  if (tool && tool !== 'naval') return [back('Back')];
  if (tool) return ready.length > 0 ? [ending, back('Back')] : [ending];
  const ships: Command = {
    label: `Naval gunfire: ${counted(navalPointsLeft(position), 'point')}`,
    run: () => act({ draft: { ...NOTHING_PICKED, tool: 'naval' } }),
  };
  return navalTargets(position).length > 0 ? [ending, ships] : [ending];
}

/** The first is the main one. Where there is a referee to appeal to, an attack that will be refused can still be tried. */
export function commandsFor(play: Play, ask: Ask, end: () => void, mayAppeal: boolean): Command[] {
  const usual = usualCommands(play, ask, end, mayAppeal);
  return aidesOf(ask.position).reduce((commands, aide) => aide.commands?.(play, ask, commands) ?? commands, usual);
}

/** What to ask before the phase ends. */
export function endingOf({ snapshot, ready }: Play, position: Position): Ending {
  const aided = aidedEnding(position);
  if (aided) return aided;
  const label = 'End the phase';
  const unused = unusedShots(position, ready);
  if (unused.length > 0) return { label, waste: `${capitalised(listed(unused))} could still attack.` };
  // The fire phase may have ended by itself, and a beginner be pressing End for that.
  const isUnmoved =
    snapshot.settings.hints && isDue(position, 'move') && position.state.thisPhase.footprints.length === 0;
  return { label, waste: isUnmoved ? 'This is your movement phase, and nobody has moved.' : null };
}

/** Who could still attack, if the phase did not end now. */
function unusedShots(position: Position, ready: readonly string[]): string[] {
  const armed = ready
    .map((id) => unitOf(position, id))
    .filter((unit) => canAct(position, unit, ['fire', 'plot', 'assault']));
  const names = armed.length > 3 ? [counted(armed.length, 'unit')] : armed.map(({ name }) => name);
  return navalTargets(position).length > 0 ? [...names, 'the ships'] : names;
}
