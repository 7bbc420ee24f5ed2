import { type ReactElement, useState } from 'react';
import type { Level } from '../../ai/levels.ts';
import { allowanceOf, withFreeSetup } from '../../scenario/free-setup.ts';
import { InputError } from '../../scenario/input-error.ts';
import { isPlayedAsWritten } from '../../scenario/module-checks.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { enemyOf, type Side } from '../../scenario/vocabulary.ts';
import { postFrom } from '../../table/post.ts';
import { PERSON } from '../../table/settings.ts';
import type { Table } from '../../table/table.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { Prose } from '../kit/Prose.tsx';
import { Segments } from '../kit/Segments.tsx';
import { complain } from '../kit/Toast.tsx';
import { TAUGHT } from '../learn/taught.ts';
import { StandingOrderField } from '../panel/StandingOrderField.tsx';
import { useRouter } from '../router.ts';
import { newTable, POSTAL_STANDING_ORDER, USUAL_STANDING_ORDER } from '../session/seating.ts';
import { LEVEL_NAMES } from '../words/levels.ts';
import { FILE_SECRETS } from '../words/post.ts';
import { CATALOGUE } from './catalogue.ts';
import { useModuleChoices } from './ModuleChoices.tsx';
import { ScenarioChoice } from './ScenarioChoice.tsx';
import { useChoice } from './use-choice.ts';

const LEVEL_NOTES: Record<Level, string> = {
  random: 'Gives any legal order. For trying out the rules.',
  recruit: 'Presses on and ignores your guns. For a first game.',
  regular: 'Keeps out of your fire and picks its shots.',
  veteran: 'Combines its attacks and guesses your next move.',
};

const SETUP_NAMES = { historical: 'Historical', free: 'Free' };

function freeSetupNote(scenario: Scenario): string {
  const { works, flotillas } = allowanceOf(scenario);
  const { allied, german } = scenario.sides;
  const steps = [
    works.length > 0 && `the ${german} side places the forts and obstacles`,
    flotillas.length > 0 && `the ${allied} side plans its waves in secret`,
    `the ${german} side places its units`,
  ];
  return `Free set-up: ${steps.filter(Boolean).join(', then ')}. A briefing tells of the historical positions.`;
}

const SHARED_SCREEN_IN_FOG = `You take turns at this screen. A curtain falls at each handover, and each of you sees only what your own side knows.

Being asked about opportunity fire means a handover, which tells your opponent that someone can fire. A standing order to fire avoids both.`;

const OPEN_TABLE = 'You take turns at this screen, and both watch the whole battle.';

const SHARED_SCREEN = `${OPEN_TABLE}

Plots of indirect fire are secret. The game asks your opponent to look away before it shows yours, and hides them again when the decision passes on. Each side's briefing is in the menu, behind the same curtain.`;

const BY_FILE = `You each play on your own machine. When the decision passes to your opponent you send them a file, and they see your turn replayed before taking theirs. Opportunity fire goes by standing order, since each question would cost a file each way.

${FILE_SECRETS}`;

const WHERE_NAMES = { screen: 'At this screen', file: 'By file' };

interface NewGameProps {
  readonly solo: boolean;
  /** In place of the choice of scenarios. */
  readonly only?: Scenario;
  onBegin(table: Table): void;
  onBack(): void;
}

export function NewGame({ solo, only, onBegin, onBack }: NewGameProps): ReactElement {
  const { chosen, scenario, choose, confirm } = useChoice(only, (it) => begin(it));
  const [side, setSide] = useState<Side>('allied');
  const [level, setLevel] = useState<Level>('recruit');
  const [setup, setSetup] = useState<keyof typeof SETUP_NAMES>('historical');
  const [where, setWhere] = useState<keyof typeof WHERE_NAMES>('screen');
  const { fields, notes, isFoggy, arranged } = useModuleChoices(scenario);
  const [router, lesson] = [useRouter(), 'fetch' in chosen && TAUGHT.get(chosen.name)];
  const isByFile = where === 'file';
  const usual = isByFile || (isFoggy && !solo) ? POSTAL_STANDING_ORDER : USUAL_STANDING_ORDER;
  const [given, setGiven] = useState({ order: usual, inPlaceOf: usual });
  const standing = given.inPlaceOf === usual ? given.order : usual;
  const isFree = (it: Scenario): boolean => setup === 'free' && !isPlayedAsWritten(it);
  const sharing = scenario.modules.quick ? OPEN_TABLE : isFoggy ? SHARED_SCREEN_IN_FOG : SHARED_SCREEN;
  const begin = (fetched: Scenario): void => {
    try {
      const table = newTable(arranged(isFree(fetched) ? withFreeSetup(fetched) : fetched), players, standing);
      if (isByFile) table.playBy(postFrom(table.game, side));
      onBegin(table);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain(`${error.message}.`);
    }
  };
  const players = { allied: PERSON, german: PERSON, ...(solo && { [enemyOf(side)]: level }) };
  return (
    <main className={solo ? 'new-game new-solo' : 'new-game'}>
      <header>
        <IconButton icon="back" label="Back" onClick={onBack} />
        <h1>{solo ? 'Play solo' : 'Two players'}</h1>
      </header>
      <ScenarioChoice shipped={CATALOGUE} value={chosen} only={only} onChange={choose} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by the keyboard */}
      <section className="briefing" aria-label="Briefing" tabIndex={0}>
        {chosen.summary && <p className="scenario-summary">{chosen.summary}</p>}
        {lesson && (
          <button type="button" className="scenario-lesson" onClick={() => router.learn(lesson)}>
            New to its rules? Take the lesson
          </button>
        )}
        <h2 className="label">{solo ? `${scenario.sides[side]} briefing` : isByFile ? 'By file' : 'At one screen'}</h2>
        {(isFree(scenario) || scenario.options.freeSetup) && <p className="setup-note">{freeSetupNote(scenario)}</p>}
        {notes}
        <Prose text={solo ? (scenario.briefing[side] ?? '') : isByFile ? BY_FILE : sharing} />
      </section>
      <section className="choices" aria-label="Optional rules">
        <h2>Optional rules</h2>
        {fields}
      </section>
      <div className="choices">
        {!solo && <Segments legend="Where" value={where} labels={WHERE_NAMES} onChange={setWhere} />}
        {(solo || isByFile) && <Segments legend="Your side" value={side} labels={scenario.sides} onChange={setSide} />}
        {solo && <Segments legend="The computer" value={level} labels={LEVEL_NAMES} onChange={setLevel} />}
        {solo && <p className="quiet level-note">{LEVEL_NOTES[level]}</p>}
        {!scenario.options.freeSetup && !isPlayedAsWritten(scenario) && (
          <Segments legend="Set-up" value={setup} labels={SETUP_NAMES} onChange={setSetup} />
        )}
        {!scenario.modules.quick && (
          <StandingOrderField
            legend="Opportunity fire"
            value={standing}
            onChange={(order) => setGiven({ order, inPlaceOf: usual })}
          />
        )}
        <button type="button" className="primary" onClick={confirm}>
          Begin {chosen.name}
        </button>
      </div>
    </main>
  );
}
