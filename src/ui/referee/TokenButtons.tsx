import type { ReactElement } from 'react';
import type { Token } from '../../modules/bag/facts.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { tokenName } from '../../words/modules/bag.ts';
import { TokenPicture } from '../bar/pictures.tsx';

export const TOKEN_KEYS: Readonly<Record<string, Token>> = { a: 'allied', g: 'german', t: 'timer' };

interface TokenButtonsProps {
  readonly verb: string;
  readonly scenario: Scenario;
  readonly possible: readonly Token[];
  onToken(token: Token): void;
}

export function TokenButtons({ verb, scenario, possible, onToken }: TokenButtonsProps): ReactElement {
  return (
    <div className="token-buttons">
      {Object.values(TOKEN_KEYS).map((token) => (
        <button
          key={token}
          type="button"
          aria-label={`${verb}: ${tokenName(scenario, token)}`}
          disabled={!possible.includes(token)}
          onClick={({ detail }) => detail < 2 && onToken(token)}
        >
          <TokenPicture token={token} />
          {token === 'timer' ? 'Timer' : scenario.sides[token]}
        </button>
      ))}
    </div>
  );
}
