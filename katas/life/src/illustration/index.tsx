import type { Say } from '@kata/locale';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Cells, gridOf } from './cells.tsx';
import { gunFrames, lifeExamples } from './examples.ts';

export const Rules = ({ say }: { say: Say }) => (
  <>
    <ul class="life-rules">
      {lifeExamples.map(({ name, before, lives, after }) => (
        <li>
          <h2>{say(`life.${name}`)}</h2>
          <div class="before-and-after">
            <Cells grid={before} marksMiddle label={say(`life.${name}`)} />
            <span aria-hidden="true">→</span>
            <Cells grid={after} label={say(lives ? 'life.alive' : 'life.dead')} />
          </div>
          <p>
            {say(`life.${name}.rule`)
              .split('**')
              .map((words, at) => (at % 2 === 1 ? <strong>{words}</strong> : words))}
          </p>
        </li>
      ))}
    </ul>
    <p class="aside life-key">
      <Cells grid={gridOf('O')} label={say('life.filled')} /> {say('life.alive')}
      <Cells grid={gridOf('.')} label={say('life.pale')} /> {say('life.dead')}
      <span>{say('life.neighbors')}</span>
    </p>
  </>
);

/** Gosper's glider gun, running. */
export function Figure({ say }: { say: Say }) {
  const frames = useMemo(gunFrames, []);
  const [generation, setGeneration] = useState(0);
  const [isRunning, setRunning] = useState(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  const step = () => setGeneration((count) => count + 1);
  useEffect(() => {
    const timer = isRunning ? setInterval(step, 110) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);

  const grid = frames[generation % frames.length];
  return (
    <figure class="gun">
      {grid && <Cells grid={grid} label={say('life.gun.picture')} />}
      <figcaption>
        <span>{say('life.gun')}</span>
        <button onClick={() => setRunning(!isRunning)}>
          {say(isRunning ? 'life.stop' : 'life.run')}
        </button>
        <button onClick={step}>{say('life.step')}</button>
      </figcaption>
    </figure>
  );
}
