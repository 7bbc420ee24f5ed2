import { useMemo } from 'react';
import { amended } from '../../rules/amendments.ts';
import type { Position, State } from '../../rules/state.ts';
import { SHARE_OF_TIME, timeToShow } from '../../table/tempo.ts';
import type { Following } from '../night/follower.ts';

/** What the projector shows: the live game, with the slide's board and die in place of its own while there is one. */
export function useSlide(following: Following): Following {
  const { slide, cue, rules } = following.bulletin;
  const { scenario } = following.position;
  const share = SHARE_OF_TIME[rules.speed];
  const isStill = cue !== null || rules.dice === 'real' || rules.isPaused;
  const shown = useMemo(() => {
    if (!slide) return null;
    const at = (state: State): Position => ({ scenario: amended(scenario, state.amendments), state });
    const { past, events, roll } = slide;
    const acted = past?.isActed ? events : [];
    return {
      position: at(slide.state),
      roll: roll && { position: at(roll.state), die: roll.die },
      ...(past && {
        events,
        beat: { before: at(past.before), events: acted, ms: timeToShow(acted) * share, unprompted: true },
        sketch: undefined,
      }),
    };
  }, [slide, scenario, share]);
  if (!shown) return following;
  return { ...following, ...shown, roll: shown.roll && { ...shown.roll, isAwaited: isStill || slide?.past !== null } };
}
