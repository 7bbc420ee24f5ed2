import { lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import { AIMS, quickBattle } from '../../quick/generate.ts';
import { LAST_SEED, recipeIn, SIZES, type Size } from '../../quick/recipe.ts';
import { QUICK_GAMES } from '../../scenario/quick-schema.ts';
import { enemyOf, MATS, type Mat } from '../../scenario/vocabulary.ts';
import { anySeed } from '../../table/dice.ts';
import { PERSON } from '../../table/settings.ts';
import { GAME_NAMES } from '../../words/modules/quick.ts';
import { either } from '../../words/terms.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { Segments } from '../kit/Segments.tsx';
import { useRouter } from '../router.ts';
import { newTable, USUAL_STANDING_ORDER } from '../session/seating.ts';
import { LEVEL_NAMES } from '../words/levels.ts';
import { Battlefield } from './Battlefield.tsx';
import { type Choices, layoutsFrom, USUAL_CHOICES, withRecipe } from './choices.ts';
import { LinkField } from './LinkField.tsx';
import { codeInAddress } from './link.ts';
import './quick.css';

const NewNight = lazy(async () => ({ default: (await import('../referee/NewNight.tsx')).NewNight }));

const SIZE_NAMES: Record<Size, string> = { skirmish: 'Skirmish', armour: 'With armour' };
const MAT_NAMES: Record<Mat, string> = { grass: 'Grass', snow: 'Snow', desert: 'Desert' };
const COMPANY_NAMES: Record<Choices['company'], string> = {
  solo: 'Solo',
  two: 'Two at this screen',
  referee: 'With a referee',
};
const SIDE_NAMES = { allied: 'British', german: 'German' };

const CODE_PARTS = `a size (${either(SIZES)}), a ground (${either(MATS)}), a game (${either(QUICK_GAMES)}) and a layout up to ${LAST_SEED}, as in skirmish-snow-flag-2`;

/** The screen comes back after a battle as it was left. */
let lastChoices = USUAL_CHOICES;

interface FieldProps {
  readonly choices: Choices;
  choose(changes: Partial<Choices>): void;
}

function Games({ choices, choose }: FieldProps): ReactElement {
  return (
    <fieldset className="quick-games">
      <legend>Game</legend>
      {QUICK_GAMES.map((game) => (
        <label key={game} className="quick-option">
          <input type="radio" name="game" checked={game === choices.game} onChange={() => choose({ game })} />
          <b>{GAME_NAMES[game]}</b> <span className="quiet">{AIMS[game]}</span>
        </label>
      ))}
    </fieldset>
  );
}

function Layouts({ choices: { size, mat, game, seed: chosen, seeds }, choose }: FieldProps): ReactElement {
  return (
    <fieldset className="quick-layouts">
      <legend>Layout</legend>
      {[...seeds.entries()].map(([place, seed]) => (
        <label key={place} className="quick-option">
          <Battlefield {...{ size, mat, game, seed }} printedAt={120} />
          <input
            type="radio"
            name="layout"
            aria-label={`Layout ${seed}`}
            checked={seed === chosen}
            onChange={() => choose({ seed })}
          />
        </label>
      ))}
      <button type="button" onClick={() => choose(layoutsFrom(Math.abs(anySeed()) % LAST_SEED))}>
        Shuffle
      </button>
    </fieldset>
  );
}

/** Section 18: the choices that make a battle, beside a picture of it. */
export function QuickScreen(): ReactElement {
  const router = useRouter();
  const [code] = useState(codeInAddress);
  const linked = recipeIn(code ?? '');
  const [choices, setChoices] = useState(linked ? withRecipe(lastChoices, linked) : lastChoices);
  const [isRefereeing, setRefereeing] = useState(false);
  const { size, mat, game, seed, company, side, level } = choices;
  const choose = (changes: Partial<Choices>): void => setChoices({ ...choices, ...changes });
  useEffect(() => {
    lastChoices = choices;
  }, [choices]);
  // A reload in the middle of the battle should offer to continue it, and not to begin it again.
  useEffect(() => history.replaceState(history.state, '', location.pathname + location.search), []);

  const players = { allied: PERSON, german: PERSON, ...(company === 'solo' && { [enemyOf(side)]: level }) };
  const begin = (): void =>
    company === 'referee'
      ? setRefereeing(true)
      : router.play(newTable(quickBattle(choices), players, USUAL_STANDING_ORDER));
  if (isRefereeing) {
    return (
      <div className="title">
        <Suspense>
          <NewNight
            only={quickBattle(choices)}
            onBegin={(table) => router.play(table)}
            onBack={() => setRefereeing(false)}
          />
        </Suspense>
      </div>
    );
  }
  return (
    <div className="title">
      <main className="quick-screen">
        <header>
          <IconButton icon="back" label="Back" onClick={() => router.go('title')} />
          <h1>Quick battle</h1>
          <p>Equal forces, mirrored ground, about ten minutes.</p>
        </header>
        {code && !linked && (
          <p className="refusal quick-complaint" role="alert">
            The link's code, "{code}", names no battle. A code is {CODE_PARTS}. You can choose one below.
          </p>
        )}
        <figure className="quick-picture">
          <div role="img" aria-label={`${GAME_NAMES[game]} on ${mat}, layout ${seed}, with the British in the north`}>
            <Battlefield {...{ size, mat, game, seed }} printedAt={600} />
          </div>
          <LinkField recipe={choices} />
        </figure>
        <div className="choices">
          <Games {...{ choices, choose }} />
          <div className="quick-row">
            <Segments legend="Size" value={size} labels={SIZE_NAMES} onChange={(it) => choose({ size: it })} />
            <Segments legend="Ground" value={mat} labels={MAT_NAMES} onChange={(it) => choose({ mat: it })} />
          </div>
          <Layouts {...{ choices, choose }} />
          <Segments
            legend="Players"
            value={company}
            labels={COMPANY_NAMES}
            onChange={(it) => choose({ company: it })}
          />
          {company === 'solo' && (
            <div className="quick-row">
              <Segments legend="Your side" value={side} labels={SIDE_NAMES} onChange={(it) => choose({ side: it })} />
              <Segments
                legend="The computer"
                value={level}
                labels={LEVEL_NAMES}
                onChange={(it) => choose({ level: it })}
              />
            </div>
          )}
        </div>
        <button type="button" className="primary" onClick={begin}>
          {company === 'referee' ? 'Referee' : 'Begin'} {GAME_NAMES[game]}
        </button>
      </main>
    </div>
  );
}
