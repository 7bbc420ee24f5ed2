import type { ReactElement } from 'react';
import { isSameWork, worksInHand } from '../../rules/works.ts';
import { allowanceOf } from '../../scenario/free-setup.ts';
import { markerName } from '../../words/describe.ts';
import { MARKER_WORDS } from '../../words/terms.ts';
import { MarkerPicture } from '../counters/SpritePicture.tsx';
import { NOTHING_PICKED } from '../orders/draft.ts';
import { usePlay } from '../play/play.ts';
import { RuleLink } from '../rulebook/RuleLink.tsx';

/** Each kind of work, with how many are left to place. */
export function WorksInHand(): ReactElement {
  const { snapshot, draft, act } = usePlay();
  const { position } = snapshot;
  const { works } = allowanceOf(position.scenario);
  const hand = worksInHand(position);
  const kinds = works.filter((work) => works.find((other) => isSameWork(other, work)) === work);
  return (
    <section className="listing works" aria-label="Works in hand">
      <ul>
        {kinds.map((work) => {
          const left = hand.filter((it) => isSameWork(it, work));
          const { kind } = work;
          return (
            <li key={markerName(work)}>
              <button
                type="button"
                className="row"
                aria-current={draft.work !== undefined && isSameWork(draft.work, work)}
                disabled={left.length === 0}
                onClick={() => act({ draft: { ...NOTHING_PICKED, work: left[0] } })}
              >
                <MarkerPicture look={{ kind, count: 1, joins: kind === 'trench' ? [1, 4] : [] }} size={36} />
                <span>
                  {markerName(work)}
                  <small>{MARKER_WORDS[kind].effect}</small>
                </span>
                <b>{left.length} left</b>
              </button>
            </li>
          );
        })}
      </ul>
      <p className="quiet">
        Most of the shoreline stays open, and armour must be left a lane inland. <RuleLink rule="3.8" />
      </p>
    </section>
  );
}
