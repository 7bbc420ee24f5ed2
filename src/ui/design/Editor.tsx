import { lazy, type ReactElement, Suspense, useContext, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { removeUnit } from '../../design/forces.ts';
import { judge } from '../../design/problems.ts';
import { boardOf, sketchOf } from '../../design/sketch.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Thresholds } from '../../scenario/schema.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { Menu } from '../kit/Menu.tsx';
import { Question } from '../kit/Question.tsx';
import { useKeys, useShortcut } from '../kit/shortcuts.ts';
import { useStore } from '../kit/store.ts';
import { announce } from '../kit/Toast.tsx';
import { PickFiles } from '../library/Intake.tsx';
import { PrintScreen } from '../print/lazy.ts';
import { useRouter } from '../router.ts';
import { NewGame } from '../title/NewGame.tsx';
import { DraftBoard } from './DraftBoard.tsx';
import { DraftPanel } from './DraftPanel.tsx';
import { EditingContext, IDLE, useEditingOf } from './editing.ts';
import { exportDesign } from './exporting.ts';
import type { Workbench } from './workbench.ts';

const BalanceSheet = lazy(async () => ({ default: (await import('../balance/BalanceSheet.tsx')).BalanceSheet }));

type Trial = 'play' | 'balance' | 'print';

function Keeping({ bench }: { bench: Workbench }): ReactElement {
  const { design, keeping, failure, hasParted } = useStore(bench);
  useEffect(() => {
    if (keeping === 'kept') return;
    const hold = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', hold);
    return () => window.removeEventListener('beforeunload', hold);
  }, [keeping]);
  return (
    <div className="banners">
      {failure && (
        <p className="banner" role="alert">
          This browser could not keep the scenario ({failure}). Export it so as not to lose it.
          <button type="button" onClick={() => exportDesign(design)}>
            Export
          </button>
        </p>
      )}
      {hasParted && (
        <p className="banner" role="alert">
          Another tab has changed this scenario, so yours is now kept beside it.
          <button type="button" onClick={() => bench.publish({ hasParted: false })}>
            Understood
          </button>
        </p>
      )}
    </div>
  );
}

export function Editor({ bench, onLeave }: { bench: Workbench; onLeave(): void }): ReactElement {
  const [router, pickFiles] = [useRouter(), useContext(PickFiles)];
  const { past, future, keeping, failure } = useStore(bench);
  const editing = useEditingOf(bench);
  const { design, unit, edit, attend } = editing;
  const settled = useDeferredValue(design);
  const { problems } = useMemo(() => judge(settled), [settled]);
  const [trial, setTrial] = useState<{ name: Trial; scenario: Scenario } | null>(null);
  const [isLeaving, setLeaving] = useState(false);
  const { columns, rows } = boardOf(design).grid;

  useShortcut('escape', () => attend(IDLE));
  useKeys((key, event) => {
    if (!trial && key === 'delete' && unit) edit((sheet) => removeUnit(sheet, unit));
    if (trial || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    bench[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
  });

  const back = (): void => setTrial(null);
  const open = (name: Trial) => (): void => {
    const { scenario } = judge(design);
    if (scenario) setTrial({ name, scenario });
    else announce('Mend the problems at the foot of the panel first. Click one to go to it.');
  };
  const fit = (thresholds: Thresholds): void => {
    edit(({ victory }) => Object.assign(victory, { thresholds }));
    attend({ ...IDLE, part: 'rules', wanted: { field: 'victory' } });
    setTrial({ name: 'balance', scenario: judge(bench.snapshot().design).scenario as Scenario });
  };
  const exportIt = (): void => {
    exportDesign(design);
    if (!judge(design).scenario)
      announce('Exported with its problems. The editor will open it, but it cannot be played yet.');
  };
  const exportMap = async (all: boolean): Promise<void> =>
    (await import('../print/download-map.ts')).downloadMap(sketchOf(design).scenario, {
      objectives: all,
      works: all,
      mines: all,
      units: all,
    });
  const files = {
    'Export the scenario (YAML)': exportIt,
    'Export the bare map (PNG)': () => exportMap(false),
    'Export the set-up (PNG)': () => exportMap(true),
    'Print and play': open('print'),
    'Import a map, unit table or scenario': pickFiles,
  };

  if (trial?.name === 'print') return <PrintScreen scenario={trial.scenario} onBack={back} />;
  if (trial?.name === 'play') {
    return (
      <div className="title">
        <NewGame solo only={trial.scenario} onBegin={(table) => router.play(table)} onBack={back} />
      </div>
    );
  }
  return (
    <EditingContext value={editing}>
      <div className="play draft">
        <header className="top-bar">
          <IconButton icon="back" label="All scenarios" onClick={failure ? () => setLeaving(true) : onLeave} />
          <h1>{design.name}</h1>
          <p className="draft-keeping" data-keeping={keeping}>
            {failure ? 'Not kept' : 'Kept in this browser'}
          </p>
          <IconButton
            icon="undo"
            label="Undo"
            shortcut="Ctrl+Z"
            aria-disabled={past.length === 0}
            onClick={() => bench.undo()}
          />
          <IconButton
            icon="redo"
            label="Redo"
            shortcut="Ctrl+Y"
            aria-disabled={future.length === 0}
            onClick={() => bench.redo()}
          />
          <Menu icon="file" label="Files and print" items={files} />
          <button type="button" onClick={open('balance')}>
            Check balance
          </button>
          <button type="button" className="draft-play" onClick={open('play')}>
            Play from here
          </button>
        </header>
        <main className="play-board">
          <DraftBoard key={`${columns} ${rows}`} />
          <Keeping bench={bench} />
        </main>
        <DraftPanel problems={problems} />
      </div>
      <Suspense>
        {trial?.name === 'balance' && <BalanceSheet scenario={trial.scenario} onFit={fit} onClose={back} />}
      </Suspense>
      {isLeaving && (
        <Question title="Leave this scenario?" yes="Leave" usual="no" onYes={onLeave} onNo={() => setLeaving(false)}>
          This browser could not keep it. Unless you have exported it, the latest changes will be lost.
        </Question>
      )}
    </EditingContext>
  );
}
