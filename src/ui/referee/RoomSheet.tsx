import type { ReactElement } from 'react';
import { SIDES } from '../../scenario/vocabulary.ts';
import { Segments } from '../kit/Segments.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { useDesk } from './desk.ts';
import { HouseRulesFields, PlayerField } from './HouseRulesFields.tsx';

/** The projector, the clocks, the dice and who plays. */
export function RoomSheet({ onClose }: { onClose(): void }): ReactElement {
  const { session, following, rule } = useDesk();
  const { rules, seats } = following.bulletin;
  return (
    <Sheet title="The room" onClose={onClose}>
      <Segments
        legend="The projector's camera follows"
        value={rules.camera}
        labels={{ action: 'The action', pointer: 'My pointer', whole: 'The whole map' }}
        onChange={(camera) => rule({ camera })}
      />
      <Segments
        legend="The projector's colours"
        value={rules.theme}
        labels={{ usual: 'Usual', contrast: 'High contrast' }}
        onChange={(theme) => rule({ theme })}
      />
      <Segments
        legend="At each die, the projector"
        value={rules.isTeaching ? 'teaches' : 'shows'}
        labels={{ shows: 'Shows the roll', teaches: 'Explains it, and waits for my clicker' }}
        onChange={(way) => rule({ isTeaching: way === 'teaches' })}
      />
      <Segments
        legend="Animation, on every screen"
        value={rules.speed}
        labels={{ normal: 'Normal', fast: 'Fast', instant: 'None' }}
        onChange={(speed) => rule({ speed })}
      />
      <HouseRulesFields rules={rules} onChange={rule} />
      <div className="fields">
        {SIDES.map((side) => (
          <PlayerField
            key={side}
            side={following.position.scenario.sides[side]}
            player={seats[side].player}
            onChange={(player) => session.send({ type: 'player', side, player })}
          />
        ))}
      </div>
      <p className="quiet">
        A phase that runs over only turns the clock red. A shot not taken in time is held, and cover not taken is
        declined.
      </p>
    </Sheet>
  );
}
