import type { ReactElement } from 'react';
import { unitOf } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import { listed, percent } from '../../words/terms.ts';
import type { Hazard } from '../orders/forecasts.ts';
import type { Preview } from '../orders/preview.ts';
import { Chances, Shares, Totals } from './Odds.tsx';

interface FactsProps<Kind extends Preview['kind']> {
  readonly position: Position;
  readonly preview: Extract<Preview, { kind: Kind }>;
  /** Whether its reasons link to their rules, which is no use in a card that follows the pointer. */
  readonly linked: boolean;
}

const HAZARDS: Record<Hazard, string> = {
  block: 'wrecked on the block',
  overstack: 'full, so a unit is lost',
  mines: 'on mines',
};

function MoveFacts({ position, preview: { exposure, endsOnMines } }: FactsProps<'move'>): ReactElement | null {
  // 15.5: only the sentries' dice bring fire. 18.3: nothing does.
  if (position.state.phase === 'allied.patrol' || position.state.quick) return null;
  const guns = [...new Set(exposure.flatMap(({ firers }) => firers.map(({ name }) => name)))];
  return (
    <>
      {exposure.length === 0 ? (
        <p className="quiet">No known gun can fire at this path.</p>
      ) : (
        <p>
          <span className="warning">Under the fire of</span> {listed(guns)}:{' '}
          {listed(exposure.map(({ hex, column }) => `${column} in ${hex}`))}.
        </p>
      )}
      {endsOnMines && <p className="warning">The mines stop it, and attack at 2-1 next turn.</p>}
    </>
  );
}

function LandingFacts({ preview: { aim, sinking, arrivals } }: FactsProps<'landing'>): ReactElement {
  return (
    <ul className="sums">
      {sinking > 0 && (
        <li className="warning">
          Sinks on the way <b>{percent(sinking)}</b>
        </li>
      )}
      {arrivals.map(({ hex, chance, hazard }) => (
        <li key={hex} className={hazard ? 'warning' : undefined}>
          {hex === aim ? `Lands in ${hex}` : `Drifts to ${hex}`}
          {hazard && `: ${HAZARDS[hazard]}`} <b>{percent(chance)}</b>
        </li>
      ))}
    </ul>
  );
}

function ShellFacts({ position, preview: { falls, attacks, atOnce }, linked }: FactsProps<'shells'>): ReactElement {
  const [aimed, stray] = falls;
  const endangered = falls.filter(({ friends }) => friends.length > 0);
  return (
    <>
      <p className="quiet">
        {atOnce ??
          (aimed && stray
            ? `${percent(aimed.chance)} on target, and ${percent(stray.chance)} in each hex next to it.`
            : 'It falls in your next fire phase on whoever is there then, and may scatter if the hex is no longer observed.')}
      </p>
      {endangered.length > 0 && (
        <p className="warning">
          {atOnce ? 'It falls' : `${percent(endangered.reduce((sum, { chance }) => sum + chance, 0))} to fall`} on your
          own units in {listed(endangered.map(({ hex }) => hex))}.
        </p>
      )}
      {attacks.map((attack) => (
        <div key={attack.targets.join()} className="shelled">
          <p>
            <b>{listed(attack.targets.map((id) => unitOf(position, id).name))}</b>
            {atOnce ? ` in ${attack.hex}` : ', if it falls here'}
          </p>
          {(attacks.length === 1 || (linked && atOnce)) && <Shares {...{ position, attack, linked }} />}
          <Totals {...{ attack, linked }} />
          <Chances {...{ position, attack }} />
        </div>
      ))}
    </>
  );
}

function Facts({ position, preview, linked }: FactsProps<Preview['kind']>): ReactElement | null {
  switch (preview.kind) {
    case 'deed':
      return null;
    case 'blast':
      return (
        <ul className="sums">
          {preview.sums.map(({ text, figure, isWarning }) => (
            <li key={text} className={isWarning ? 'warning' : undefined}>
              {text} <b>{figure}</b>
            </li>
          ))}
        </ul>
      );
    case 'move':
      return <MoveFacts {...{ position, preview, linked }} />;
    case 'landing':
      return <LandingFacts {...{ position, preview, linked }} />;
    case 'shells':
      return <ShellFacts {...{ position, preview, linked }} />;
    case 'attack':
      return (
        <>
          <Shares position={position} attack={preview.attack} linked={linked} />
          <Totals attack={preview.attack} linked={linked} />
          <Chances position={position} attack={preview.attack} />
        </>
      );
  }
}

/** A preview, in words and figures. */
export function PreviewFacts(props: FactsProps<Preview['kind']>): ReactElement {
  return (
    <>
      <Facts {...props} />
      {props.preview.remarks?.map(({ text, isWarning }) => (
        <p key={text} className={isWarning ? 'warning' : undefined}>
          {text}
        </p>
      ))}
    </>
  );
}
