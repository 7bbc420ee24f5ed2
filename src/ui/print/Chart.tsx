import type { ReactElement } from 'react';
import { ALONG_THE_LINE } from '../../rules/boats.ts';
import { DIRECTIONS } from '../../rules/dice.ts';
import { BRIDGES_CARRIED, CARPETS_CARRIED } from '../../rules/funnies.ts';
import { DRIFT, sinks } from '../../rules/landing.ts';
import { clears, MINE_ODDS } from '../../rules/obstacles.ts';
import { fallOf } from '../../rules/shelling.ts';
import { CLOSE_COMBAT, CRAFT_DEFENCE, DISPERSED } from '../../rules/target.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { sideOf, TURN_PHASES } from '../../scenario/vocabulary.ts';
import { driftWords } from '../../words/faces.ts';
import { FALLS } from '../../words/narrate.ts';
import { counted, figure, signed, stageOf } from '../../words/terms.ts';
import { shortened } from '../counters/lettering.ts';
import { steps } from '../counters/shapes.ts';
import { Results } from '../panel/RollCard.tsx';
import { Battle, Orders, Wounds } from './BattleChart.tsx';
import { dieRows, facesWhere, movementRows, victoryRows, weaponRows } from './chart-tables.ts';
import { Table, Topic } from './Topic.tsx';
import './chart.css';

/** A longer game has no room for its boxes. */
const TURNS_BOXED = 30;

function Sequence({ scenario }: { scenario: Scenario }): ReactElement {
  if (scenario.modules.quick) return <Orders scenario={scenario} />;
  if (scenario.modules.bag) {
    return (
      <Topic title="Sequence of play" rule="16">
        <p>
          Each turn is a round of tokens drawn from the bag, and there are no player turns. Where the page of further
          rules differs from this one, it holds.
        </p>
      </Topic>
    );
  }
  return (
    <Topic title="Sequence of play" rule="3">
      <ol>
        {TURN_PHASES.map((phase) => (
          <li key={phase}>{`${shortened(scenario.sides[sideOf(phase)])} ${stageOf(phase)}`}</li>
        ))}
      </ol>
      <p>
        A fire phase opens with mine attacks, then plotted fire. A unit fires or moves, not both. Dispersed units do
        nothing, and recover at the end of their own player turn.
      </p>
    </Topic>
  );
}

function Manoeuvre({ scenario }: { scenario: Scenario }): ReactElement {
  return (
    <div>
      <Sequence scenario={scenario} />
      <Topic title="Movement" rule="2.2, 4">
        <Table rows={movementRows(scenario)} />
        <p>
          A climb of one level doubles the cost, except from beach to bluff. Two levels is a cliff. A carpet, or a
          stream with a road or bridge, is clear. Foot may always move one open hex. A hex holds{' '}
          <b>{counted(scenario.options.stacking, 'unit')}</b>, counting wrecks. Loading or unloading costs a carrier
          half its allowance, or all for a heavy load.
        </p>
      </Topic>
      {(!scenario.modules.quick || scenario.markers.length > 0) && (
        <Topic title="Obstacles and Funnies" rule="9">
          <p>
            <b>Mines</b> stop a unit, and attack it at {MINE_ODDS.column}, unmodified, in each enemy fire phase.{' '}
            <b>Blocks</b> and unbridged <b>trenches</b> bar vehicles.
          </p>
          <p>
            <b>Engineers</b> clear mines or a block in their hex on <b>{facesWhere(clears)}</b>, instead of assaulting.
          </p>
          <p>
            A <b>flail</b> ignores mines, and clears its hex for half its allowance. An <b>AVRE</b> demolishes a block
            next to it, as its fire.
          </p>
          <p>
            A <b>bridgelayer</b> bridges a trench or stream next to it and moves on to it, as its whole move. It has{' '}
            {BRIDGES_CARRIED} bridges. A <b>Bobbin</b> carpets its own beach or bluff hex at no cost. It has{' '}
            {CARPETS_CARRIED} carpets.
          </p>
        </Topic>
      )}
      <Topic title="Sight" rule="5">
        <p>
          The line joins hex centres, half a level up. A hex blocks it if its level, plus one for woods or town, reaches
          the line. A unit in woods or town is concealed until an observer is next to it, or it fires in an observer’s
          sight.
        </p>
      </Topic>
    </div>
  );
}

function Combat({ scenario }: { scenario: Scenario }): ReactElement {
  return (
    <div>
      <Topic title="Weapon classes" rule="6.2, 6.3">
        <Table rows={weaponRows()} />
        <p>
          ×½ directly uphill, unless from the next hex. A range with * reaches twice as far, at ×½. Towns and forts are
          armoured; an open town holds no armour or fort. A fort’s defence replaces its units’.
        </p>
      </Topic>
      <Topic title="The results table" rule="6.4 to 6.6">
        <Results table={scenario.resultsTable} die={null} />
        <p>
          Round the odds for the defender. Add the terrain’s modifier, and {signed(DISPERSED.value)} if every target is
          dispersed. <b>X</b> eliminates. <b>D</b> disperses. <b>DD</b> disperses, and eliminates a unit already
          dispersed. Armour lost on land leaves a wreck, as does an X on a fort.
        </p>
      </Topic>
      {scenario.modules.quick ? (
        <Wounds />
      ) : (
        <Topic title="Opportunity fire" rule="10">
          <p>
            One attack for each hex entered, on the mover alone. A firer must have watched it spend a quarter of its
            allowance, rounded down, without a break. Dispersal ends the move. The firer gives up its next player turn.
          </p>
        </Topic>
      )}
      <Topic title="Overrun and assault" rule="11">
        <p>Both use printed strengths against the whole hex, with {signed(CLOSE_COMBAT.value)} on the die.</p>
        <p>
          <b>Overrun:</b> class A or H armour drives through a clear hex with no marker, paying off-road for it and the
          hex beyond. Shift one column up.
        </p>
        <p>
          <b>Assault:</b> infantry and engineers next to the enemy, who have not fired, landed, loaded or unloaded.
          Shift one column up if both kinds attack from one hex.
        </p>
      </Topic>
    </div>
  );
}

function FromTheSea({ scenario }: { scenario: Scenario }): ReactElement {
  const { navalPoints, overstack } = scenario.options;
  const { perLoss } = scenario.victory;
  const boatWords = (along: number): string => (along === 0 ? 'as aimed' : `the next ${along < 0 ? 'west' : 'east'}`);
  return (
    <div>
      {!scenario.modules.contacts && (
        <Topic title="Landing" rule="8">
          <p>
            Boats are armoured, with a defence of {CRAFT_DEFENCE}. A DD tank keeps its own, with +2 on the die against
            direct fire.
          </p>
          <Table rows={dieRows('Boat hit by direct fire', (die) => boatWords(ALONG_THE_LINE[die]))} />
          <p>
            Aim at a shoreline hex next to the boat. A DD tank first rolls, and sinks on <b>{facesWhere(sinks)}</b>.
          </p>
          <Table rows={dieRows('Drift', (die) => driftWords(DRIFT[die]))} />
          <p>
            A block eliminates the arrival. An overstacked hex loses{' '}
            {overstack === 'arrival' ? 'the newcomer' : 'one unit of its owner’s choice'}. Opportunity fire follows.
            Only a DD tank moves on, with half its allowance.
          </p>
        </Topic>
      )}
      <Topic title="Indirect and naval fire" rule="7">
        <p>
          M and (H) plot an observed hex in secret, (H) beyond a quarter of its range. The shells fall next turn,
          divided among all units there.
        </p>
        <Table rows={dieRows('If no longer observed', (die) => FALLS[fallOf(false, die)])} />
        {navalPoints > 0 ? (
          <>
            <p>
              On odd turns the ships have <b>{counted(navalPoints, 'point')}</b> of indirect (H), for one or two attacks
              at once on beach, bluff, or land observed or seen from row A’s sea.
            </p>
            <Table rows={dieRows('Naval fire', (die) => FALLS[fallOf(true, die)])} />
          </>
        ) : (
          <p>There is no naval gunfire.</p>
        )}
        <p>
          <b>Direction die:</b> {DIRECTIONS.map((way, face) => `${face + 1}\u00a0${way}`).join(', ')}.
        </p>
      </Topic>
      <Topic title="Victory" rule="12">
        <p>
          After {counted(scenario.turns, 'turn')}, score the objectives that the {shortened(scenario.sides.allied)} side
          holds.{' '}
          {perLoss > 0 && `Add ${figure(perLoss)} for each enemy lost, and take off the same for each of its own. `}
          Trucks count for nothing.
        </p>
        <Table rows={victoryRows(scenario)} />
      </Topic>
    </div>
  );
}

/** The rules in brief, with this scenario's own figures. It fits one page of A4 or Letter. */
export function Chart({ scenario }: { scenario: Scenario }): ReactElement {
  const { name, turns, modules } = scenario;
  const word = modules.bag ? 'Round' : 'Turn';
  return (
    <article className="chart-page">
      <header>
        <h2>{name}</h2>
        {turns <= TURNS_BOXED && (
          <ol aria-label={`${word}s`} data-word={word}>
            {steps(turns, 1, 1).map((turn) => (
              <li key={turn}>{turn}</li>
            ))}
          </ol>
        )}
      </header>
      <Manoeuvre scenario={scenario} />
      <Combat scenario={scenario} />
      {modules.quick ? <Battle scenario={scenario} /> : <FromTheSea scenario={scenario} />}
    </article>
  );
}
