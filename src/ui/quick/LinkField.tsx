import type { ReactElement } from 'react';
import type { Recipe } from '../../quick/recipe.ts';
import { copyLink, linkTo } from './link.ts';
import './link-field.css';

export function LinkField({ recipe }: { recipe: Recipe }): ReactElement {
  return (
    <div className="battle-link">
      <input
        readOnly
        aria-label="Link to this battle"
        value={linkTo(recipe)}
        onFocus={({ target }) => target.select()}
      />
      <button type="button" onClick={() => void copyLink(recipe)}>
        Copy the link
      </button>
    </div>
  );
}
