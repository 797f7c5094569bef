import type { Locale } from '@kata/locale';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { View } from '../view.ts';
import { Step } from './step.tsx';
import { Strip } from './strip.tsx';
import { wordingIn } from './wording.ts';

export function Page({ view, locale }: { view: View; locale: Locale }) {
  const { steps, moments, kata, began } = view;
  const wording = wordingIn(locale);
  const { say } = wording;
  const [index, setIndex] = useState(0);
  const last = steps.length - 1;

  useLayoutEffect(() => {
    const keys: Partial<Record<string, () => void>> = {
      ArrowLeft: () => setIndex((at) => Math.max(0, at - 1)),
      ArrowRight: () => setIndex((at) => Math.min(last, at + 1)),
      Home: () => setIndex(0),
      End: () => setIndex(last),
      t: switchTheme,
      T: switchTheme,
      ...Object.fromEntries(moments.map(({ step }, at) => [at + 1, () => setIndex(step)])),
    };
    function press(event: KeyboardEvent): void {
      const act = keys[event.key];
      if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      act();
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [last, moments]);

  const step = steps[index];
  return (
    <>
      <header>
        <h1>{say('replay.title', { templates: view.templates.join(' + '), kata })}</h1>
        <p class="quiet">{say('replay.began', { began: new Date(began) })}</p>
        <Strip {...{ view, index, wording }} onPick={setIndex} />
        {moments.length > 0 && (
          <nav aria-label={say('replay.moments')}>
            {moments.map(({ kind, step: at }, number) => (
              <button aria-current={at === index && 'step'} onClick={() => setIndex(at)}>
                <b class="badge">{number + 1}</b> {say(`replay.${kind}.name`)}
              </button>
            ))}
          </nav>
        )}
      </header>
      {step && (
        <Step
          {...{ step, index, wording }}
          count={steps.length}
          moments={moments.filter((moment) => moment.step === index)}
        />
      )}
      <footer class="quiet">{say('replay.keys', { count: moments.length })}</footer>
    </>
  );
}

const switchTheme = (): void => void document.documentElement.classList.toggle('dark');
