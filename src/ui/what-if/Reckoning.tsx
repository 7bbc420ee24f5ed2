import { type ReactElement, useState } from 'react';
import type { Attack } from '../../rules/attack.ts';
import { unitOf } from '../../rules/lookup.ts';
import type { Verdict } from '../../what-if/verdict.ts';
import { workingOf } from '../../words/working.ts';
import { Segments } from '../kit/Segments.tsx';
import { Chances, Totals } from '../panel/Odds.tsx';
import { Results } from '../panel/RollCard.tsx';
import { RefusalNote, RuleLink } from '../rulebook/RuleLink.tsx';

/** The refusals that the arithmetic explains. */
const FOR_WEAKNESS = ['6.2', '6.4'];

const PROVISOS: Partial<Record<Attack['manner'], { words: string; rule: string }>> = {
  direct: { words: 'X eliminates. D disperses. DD also eliminates a unit that was already dispersed.', rule: '6.5' },
  opportunity: { words: 'The firers have watched the target move, and give up their next turn.', rule: '10.4' },
  indirect: { words: 'The shells fall next turn, and may stray if nobody then observes the hex.', rule: '7.3' },
  naval: { words: 'These are the chances if the shells fall on target. They may stray.', rule: '7.7' },
  assault: { words: 'The attackers stand together in the next hex.', rule: '11.2' },
  overrun: { words: 'The attackers start in the next hex, with all their movement.', rule: '11.1' },
};

/** The odds in words and on the results table, or why there can be no attack. */
export function Reckoning({ verdict: { position, attacks, refusal } }: { verdict: Verdict }): ReactElement {
  const [chosen, choose] = useState(0);
  const place = Math.min(chosen, attacks.length - 1);
  const attack = attacks[place] as Attack;
  const proviso = PROVISOS[attack.manner];
  const nameIn = ({ targets }: Attack): string => unitOf(position, targets[0] as string).name;
  return (
    <section className="card verdict" aria-label="The odds">
      {refusal && <RefusalNote refusal={refusal} />}
      {!refusal && attacks.length > 1 && (
        <Segments
          legend="Shells attack each unit separately"
          value={String(place)}
          labels={Object.fromEntries(attacks.map(nameIn).entries())}
          onChange={(it) => choose(Number(it))}
        />
      )}
      {!refusal && <Totals attack={attack} linked />}
      <p className="verdict-words" role="status">
        {(!refusal || FOR_WEAKNESS.includes(refusal.rule)) && workingOf(attack, position.scenario).join('\n')}
      </p>
      {!refusal && <Chances {...{ position, attack }} />}
      <Results
        table={position.scenario.resultsTable}
        attack={refusal ? { ...attack, column: null } : attack}
        die={null}
      />
      {!refusal && proviso && (
        <p className="quiet">
          {proviso.words} <RuleLink rule={proviso.rule} />
        </p>
      )}
    </section>
  );
}
