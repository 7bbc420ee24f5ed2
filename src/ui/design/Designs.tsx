import { type ReactElement, useContext, useEffect, useMemo, useState } from 'react';
import { blankDesign, type Design, inlandDesign } from '../../design/design.ts';
import { judge } from '../../design/problems.ts';
import { boardOf } from '../../design/sketch.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { scenarioSchema } from '../../scenario/schema.ts';
import { counted } from '../../words/terms.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { Menu } from '../kit/Menu.tsx';
import { Question } from '../kit/Question.tsx';
import { complain } from '../kit/Toast.tsx';
import { PickFiles } from '../library/Intake.tsx';
import { PrintScreen } from '../print/lazy.ts';
import { useRouter } from '../router.ts';
import { download } from '../storage/download.ts';
import { deletePaper, keptPapers, type Paper } from '../storage/papers.ts';
import { MapPicture } from '../terrain/MapPicture.tsx';
import { SHIPPED } from '../title/shipped.ts';
import { exportDesign } from './exporting.ts';
import { MISSIONS, MoreStarts } from './MoreStarts.tsx';
import { Workbench } from './workbench.ts';
import '../library/library.css';

const USUAL_SIZE = [14, 10] as const;

const copyOf = (design: Design): Workbench =>
  new Workbench({ ...structuredClone(design), name: `${design.name} (copy)` });

/** Undefined if a newer version wrote it. */
export function designOn({ text }: Paper): Design | undefined {
  return scenarioSchema.safeParse(JSON.parse(text)).data;
}

function standingOf(design: Design): string {
  const { length } = judge(design).problems.filter(({ isCaution }) => !isCaution);
  return `${counted(design.units.length, 'counter')} · ${counted(design.turns, 'turn')}${length > 0 ? ` · ${counted(length, 'problem')}` : ''}`;
}

interface CardProps {
  readonly paper: Paper;
  onOpen(bench: Workbench): void;
  onDelete(): void;
}

function Card({ paper, onOpen, onDelete }: CardProps): ReactElement {
  const design = useMemo(() => designOn(paper), [paper]);
  const { name, text, changedAt } = paper;
  const items = {
    Copy: design !== undefined && (() => onOpen(copyOf(design))),
    Export: () => (design ? exportDesign(design) : download(name, 'json', new Blob([text]))),
    Delete: onDelete,
  };
  return (
    <li className="game" aria-label={name}>
      <div className="game-map designs-map">{design && <MapPicture board={boardOf(design)} width={380} />}</div>
      <header>
        <h2>{name}</h2>
        <Menu icon="more" label={`More for ${name}`} items={items} />
      </header>
      <p>{design ? standingOf(design) : 'It was made by a newer H-Hour. Update to open it.'}</p>
      <p className="quiet">
        {new Date(changedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })}
      </p>
      <div className="buttons">
        {design && (
          <button type="button" className="deed" onClick={() => onOpen(new Workbench(design, paper))}>
            Edit
          </button>
        )}
      </div>
    </li>
  );
}

/** The scenarios designed in this browser, and the ways to begin another. */
export function Designs({ onOpen }: { onOpen(bench: Workbench): void }): ReactElement {
  const [router, pickFiles] = [useRouter(), useContext(PickFiles)];
  const [papers, setPapers] = useState<Paper[]>([]);
  const [doomed, setDoomed] = useState<Paper | null>(null);
  useEffect(() => {
    if (!doomed) keptPapers('scenario').then(setPapers, () => setPapers([]));
  }, [doomed]);
  const [printing, setPrinting] = useState<Scenario | null>(null);
  const remove = ({ id }: Paper): unknown =>
    deletePaper(id).then(
      () => setDoomed(null),
      ({ name }: Error) => complain(`This browser could not delete it (${name}).`),
    );
  if (printing) return <PrintScreen scenario={printing} onBack={() => setPrinting(null)} />;
  return (
    <main className="library">
      <header>
        <IconButton icon="back" label="Back" onClick={() => router.go('title')} />
        <h1>Design a scenario</h1>
        <p>
          Yours are kept in this browser, and join the list under Play. Drop a scenario, a map or a unit table here to
          open it.
        </p>
      </header>
      <div className="designs-start">
        <button type="button" className="primary" onClick={() => onOpen(new Workbench(blankDesign(...USUAL_SIZE)))}>
          Start with a bare beach
        </button>
        <button type="button" className="primary" onClick={() => onOpen(new Workbench(inlandDesign(...USUAL_SIZE)))}>
          Start inland
        </button>
        {SHIPPED.map(({ name, document }) => (
          <button key={name} type="button" onClick={() => onOpen(copyOf(document))}>
            Copy {name}
          </button>
        ))}
        <button type="button" onClick={pickFiles}>
          Open a file
        </button>
        <Menu
          icon="print"
          label="Print and play"
          items={Object.fromEntries([...SHIPPED, ...MISSIONS].map((it) => [`Print ${it.name}`, () => setPrinting(it)]))}
        />
      </div>
      <MoreStarts onCopy={(design) => onOpen(copyOf(design))} />
      <ul>
        {papers.map((paper) => (
          <Card key={paper.id} {...{ paper, onOpen }} onDelete={() => setDoomed(paper)} />
        ))}
      </ul>
      {doomed && (
        <Question
          title={`Delete "${doomed.name}"?`}
          yes="Delete it"
          usual="no"
          onYes={() => remove(doomed)}
          onNo={() => setDoomed(null)}
        >
          Games that were begun from it are not touched.
        </Question>
      )}
    </main>
  );
}
