import { Said } from './say.tsx';

export const FourRules = () => (
  <ol class="numbered">
    {(['tests', 'intention', 'duplication', 'elements'] as const).map((rule) => (
      <li>
        <strong>
          <Said id={`design.${rule}`} />
        </strong>
        <span>
          <Said id={`design.${rule}.means`} />
        </span>
      </li>
    ))}
  </ol>
);

export const TddCycle = () => (
  <ol class="cycle">
    {(['red', 'green', 'refactor'] as const).map((step) => (
      <li class={step}>
        <strong>
          <Said id={`tdd.${step}`} />
        </strong>
        <span>
          <Said id={`tdd.${step}.means`} />
        </span>
      </li>
    ))}
  </ol>
);
