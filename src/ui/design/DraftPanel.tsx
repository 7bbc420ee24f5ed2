import { produce } from 'immer';
import { Tabs } from 'radix-ui';
import { type ReactElement, useEffect, useRef } from 'react';
import { clearAway } from '../../design/clear-away.ts';
import type { Editable } from '../../design/design.ts';
import { typeOf } from '../../design/forces.ts';
import type { Part, Problem } from '../../design/problems.ts';
import { boardOf } from '../../design/sketch.ts';
import { LOOK } from '../../design/tools.ts';
import { counted } from '../../words/terms.ts';
import { BattlePart } from './BattlePart.tsx';
import { hasPart, IDLE, useEditing } from './editing.ts';
import { ForcesPart } from './ForcesPart.tsx';
import { GroundPart } from './GroundPart.tsx';
import { HexFields } from './HexFields.tsx';
import { MissionPart } from './mission/MissionPart.tsx';
import { leadingTo } from './mission/pages.ts';
import { RulesPart } from './RulesPart.tsx';
import { StoryPart } from './StoryPart.tsx';
import { TypesPart } from './TypesPart.tsx';
import { WorksPart } from './WorksPart.tsx';

const PARTS: Record<Part, { name: string; hint: string; Fields(): ReactElement }> = {
  ground: {
    name: 'Ground',
    hint: 'Choose a tool, and draw on the map. Without one, drag to pan, and click a hex to open it.',
    Fields: GroundPart,
  },
  works: {
    name: 'Works',
    hint: 'Choose a tool, and click on the map. Without one, click a hex to change what is in it.',
    Fields: WorksPart,
  },
  forces: {
    name: 'Forces',
    hint: 'Add units from the counters below. Click one in the list or on the map to change it, or drag it to move it.',
    Fields: ForcesPart,
  },
  types: { name: 'Types', hint: 'A change here holds for this scenario alone.', Fields: TypesPart },
  rules: { name: 'Rules', hint: 'Check balance can fit the victory levels for you.', Fields: RulesPart },
  mission: {
    name: 'Mission',
    hint: 'A marker or an attack rolls on a table, and a table brings a package. Click a marker on the map to find its table.',
    Fields: MissionPart,
  },
  battle: {
    name: 'Battle',
    hint: 'The north and south rows are the back edges. The two halves need not match.',
    Fields: BattlePart,
  },
  story: {
    name: 'Story',
    hint: 'Each side reads only its own briefing. Leave a blank line between paragraphs.',
    Fields: StoryPart,
  },
};

const MOST_PROBLEMS = 50;

function Problems({ problems }: { problems: readonly Problem[] }): ReactElement {
  const { design, side, edit, attend } = useEditing();
  const clear = (sheet: Editable): void => clearAway(sheet, boardOf(design));
  const faults = problems.filter(({ isCaution }) => !isCaution).length;
  const reach = ({ part, hex, unit, type, field }: Problem): void => {
    const entry = design.units.find(({ id }) => id === unit);
    const subject = entry ? typeOf(design, entry) : design.unitTypes.find(({ id }) => id === type);
    const whose = subject?.side ?? (field === 'allied' || field === 'german' ? field : side);
    attend({
      ...IDLE,
      ...(part === 'mission' && leadingTo(field ?? '')),
      part,
      side: whose,
      hex: hex ?? null,
      unit: unit ?? null,
      type: type ?? null,
      wanted: { hex, field: unit ? 'unit' : field },
    });
  };
  return (
    <section className="problems" aria-label="Problems">
      <h2 className={faults > 0 ? 'label warning' : 'label'} aria-live="polite">
        {faults > 0
          ? `${counted(faults, 'problem')} to mend`
          : problems.length > 0
            ? 'It can be played, but'
            : 'No problems: it can be played'}
      </h2>
      {faults > 0 && produce(design, clear) !== design && (
        <button type="button" onClick={() => edit(clear)}>
          Remove all that is at sea or off the map
        </button>
      )}
      <ul>
        {[...new Map(problems.slice(0, MOST_PROBLEMS).map((problem) => [problem.text, problem])).values()].map(
          (problem) => (
            <li key={problem.text}>
              <button
                type="button"
                className={problem.isCaution ? 'row' : 'row problem'}
                onClick={() => reach(problem)}
              >
                {problem.text}
              </button>
            </li>
          ),
        )}
      </ul>
    </section>
  );
}

/** That field's element, or else that of the nearest thing that holds it: `tables.2` for `tables.2.id`. */
function nearestField(body: Element | null, field: string): Element | null {
  const found = body?.querySelector(`[data-field="${CSS.escape(field)}"]`) ?? null;
  return found ?? (field.includes('.') ? nearestField(body, field.slice(0, field.lastIndexOf('.'))) : null);
}

/** The tools and fields of one part of the design, and what is wrong with the whole. */
export function DraftPanel({ problems }: { problems: readonly Problem[] }): ReactElement {
  const { design, part, tool, hex, wanted, attend } = useEditing();
  const body = useRef<HTMLDivElement>(null);
  const { Fields, hint } = PARTS[part];
  useEffect(() => {
    if (!wanted) return;
    const asked = wanted.field && nearestField(body.current, wanted.field);
    const found = asked || body.current?.querySelector('.card[data-field], .hex-fields');
    if (found instanceof HTMLDetailsElement) found.open = true;
    found?.scrollIntoView({ block: 'nearest' });
    const input =
      asked instanceof Element &&
      asked.closest('.card') &&
      asked.querySelector('input:enabled, select, .buttons > button');
    if (input instanceof HTMLElement) input.focus();
    if (input instanceof HTMLInputElement) input.select();
  }, [wanted]);
  return (
    <Tabs.Root asChild value={part} onValueChange={(next) => attend({ ...IDLE, part: next as Part })}>
      <aside className="draft-panel" aria-label="Design" onKeyDown={({ key }) => key === 'Escape' && attend(IDLE)}>
        <Tabs.List className="draft-tabs" aria-label="Parts of the scenario">
          {Object.entries(PARTS)
            .filter(([value]) => hasPart(design, value as Part))
            .map(([value, { name }]) => (
              <Tabs.Trigger key={value} value={value}>
                {name}
              </Tabs.Trigger>
            ))}
        </Tabs.List>
        <p className="draft-hint" aria-live="polite">
          {tool === LOOK ? hint : `${tool.hint} Right-drag pans; Escape stops.`}
        </p>
        <Tabs.Content key={part} ref={body} value={part} className="draft-body">
          {hex && <HexFields key={hex} hex={hex} />}
          <Fields />
        </Tabs.Content>
        <Problems problems={problems} />
      </aside>
    </Tabs.Root>
  );
}
