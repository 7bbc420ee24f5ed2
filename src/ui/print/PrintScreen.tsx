import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import type { Scenario } from '../../scenario/scenario.ts';
import { counted } from '../../words/terms.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { ChoiceFields, PngFields } from './ChoiceFields.tsx';
import { type Choices, usualChoices, whyUnprintable } from './choices.ts';
import { leavesOf } from './leaves.tsx';
import { sheetsIn, tilingOf } from './map-tiling.ts';
import { Page, PageSizes } from './Page.tsx';
import { usePictures } from './use-pictures.ts';
import './print.css';

function summaryOf({ board }: Scenario, { paper, hexSize, map }: Choices, sheets: number): string {
  const total = `${counted(sheets, 'sheet')} of ${paper}.`;
  if (!map) return total;
  const tiling = tilingOf(board, paper, hexSize);
  const { rows, columns, orientation, whole } = tiling;
  const size = `${Math.round(whole.width / 10)} × ${Math.round(whole.height / 10)} cm`;
  return `${total} The map is ${size} and takes ${sheetsIn(tiling)}, ${orientation}: ${columns} across and ${rows} down.`;
}

function loaded(image: HTMLImageElement): Promise<unknown> {
  return new Promise((resolve) => {
    if (image.complete) resolve(image);
    image.onload = resolve;
    image.onerror = resolve;
  });
}

/** A paper edition of a scenario: the choices, and the pages as they will print. */
export function PrintScreen({ scenario, onBack }: { scenario: Scenario; onBack(): void }): ReactElement {
  const [choices, setChoices] = useState(() => usualChoices(scenario));
  const [isAsked, setAsked] = useState(false);
  const preview = useRef<HTMLElement>(null);
  const refusal = whyUnprintable(scenario, choices);
  const leaves = useMemo(() => (refusal ? [] : leavesOf(scenario, choices)), [scenario, choices, refusal]);
  const { addresses, fault } = usePictures(scenario.board, leaves);
  const problem = refusal ?? fault;
  const isPainted = !problem && addresses.length === leaves.length;

  useEffect(() => {
    if (!isAsked || !isPainted) return;
    let isWanted = true;
    void Promise.all([document.fonts.ready, ...[...(preview.current?.querySelectorAll('img') ?? [])].map(loaded)]).then(
      () => {
        if (!isWanted) return;
        setAsked(false);
        window.print();
      },
    );
    return () => {
      isWanted = false;
    };
  }, [isAsked, isPainted]);

  const choose = (change: Partial<Choices>): void => {
    setAsked(false);
    setChoices({ ...choices, ...change });
  };
  return (
    <div className="print-screen">
      <PageSizes paper={choices.paper} />
      <header>
        <IconButton icon="back" label="Back" onClick={onBack} />
        <h1>Print and play: {scenario.name}</h1>
      </header>
      <aside className="form" aria-label="Choices">
        <ChoiceFields choices={choices} onChange={choose} />
        <p role="status" className={problem ? 'warning' : undefined}>
          {problem ?? summaryOf(scenario, choices, leaves.length)}
        </p>
        <button type="button" className="primary" disabled={Boolean(problem) || isAsked} onClick={() => setAsked(true)}>
          {isAsked && !problem ? 'Printing when painted…' : 'Print'}
        </button>
        {!problem && (
          <p className="quiet">
            {isPainted
              ? 'Print at 100%, on one side of the paper.'
              : `Painting sheet ${addresses.length + 1} of ${leaves.length}…`}
          </p>
        )}
        <PngFields {...{ scenario, choices }} />
      </aside>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes the keys */}
      <main ref={preview} tabIndex={0} aria-label="Pages" aria-busy={!problem && !isPainted}>
        {[...leaves.entries()].map(([index, { label, note, orientation, paint, body }]) => (
          <Page
            key={index}
            paper={choices.paper}
            title={scenario.name}
            isToScale={Boolean(paint)}
            {...{ label, note, orientation }}
          >
            {body(addresses[index])}
          </Page>
        ))}
      </main>
    </div>
  );
}
