import { type FormEvent, type ReactElement, useState } from 'react';
import type { Design } from '../../design/design.ts';
import { quickBattle } from '../../quick/generate.ts';
import { recipeIn } from '../../quick/recipe.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { CODE_FORM } from '../../words/modules/settings.ts';
import { CAMPAIGNS } from '../campaign/shipped.ts';
import { complain } from '../kit/Toast.tsx';

export const MISSIONS: readonly Scenario[] = CAMPAIGNS.flatMap(({ missions }) =>
  missions.flatMap(({ scenario }) => (scenario.modules.contacts ? scenario : [])),
);

/** The shipped missions, and any quick battle by its code. */
export function MoreStarts({ onCopy }: { onCopy(design: Design): void }): ReactElement {
  const [code, setCode] = useState('armour-desert-demolition-1');
  const copy = (event: FormEvent): void => {
    event.preventDefault();
    const recipe = recipeIn(code.trim());
    if (recipe) onCopy(quickBattle(recipe).document);
    else complain(`That is no quick battle: ${CODE_FORM}.`);
  };
  return (
    <details className="designs-more">
      <summary>Missions and quick battles</summary>
      <div className="designs-start">
        {MISSIONS.map(({ name, document }) => (
          <button key={name} type="button" onClick={() => onCopy(document)}>
            Copy {name}
          </button>
        ))}
      </div>
      <form className="designs-start" onSubmit={copy}>
        <label>
          A quick battle's code
          <input
            value={code}
            spellCheck={false}
            autoCapitalize="none"
            onChange={({ target }) => setCode(target.value)}
          />
        </label>
        <button type="submit">Copy that battle</button>
      </form>
    </details>
  );
}
