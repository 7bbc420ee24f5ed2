import type { ReactElement } from 'react';
import { featuresIn } from '../../game/features.ts';
import type { HexId } from '../../hex/id.ts';
import { FEATURES } from '../../modules/overrides.ts';
import { tableName } from '../../words/modules/contacts.ts';
import { FEATURE_WORDS } from '../../words/modules/overrides.ts';
import { capitalised } from '../../words/terms.ts';
import { useDesk } from './desk.ts';

/** 3.10: a hex's contact marker, and a switch for each other thing that a mission or a quick battle may put there. */
export function Features({ hex }: { hex: HexId }): ReactElement | null {
  const { following, override } = useDesk();
  const { scenario, state } = following.position;
  const lying = featuresIn(state);
  const features = FEATURES.filter((it) => lying[it]);
  const contact = state.contacts?.markers.find((it) => it.hex === hex);
  if (features.length === 0) return null;
  return (
    <>
      {contact && (
        <div className="override-add">
          <span>
            <b>Contact {contact.grade}</b> <small>{tableName(scenario, contact.table)}</small>
          </span>
          <button
            type="button"
            aria-label="Remove the contact"
            onClick={() => override({ type: 'remove-contact', hex })}
          >
            Remove
          </button>
        </div>
      )}
      <fieldset className="toggles" aria-label={`What lies in ${hex}`}>
        {features.map((feature) => {
          const isThere = lying[feature]?.includes(hex);
          return (
            <button
              key={feature}
              type="button"
              aria-pressed={isThere}
              onClick={() => override({ type: isThere ? 'remove-feature' : 'add-feature', feature, hex })}
            >
              {capitalised(FEATURE_WORDS[feature])}
            </button>
          );
        })}
      </fieldset>
    </>
  );
}
