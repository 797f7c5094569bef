import { define } from '../definition.ts';

/** The round starts from a tangled, untested, right solution. */
export const legacy = define({
  name: 'legacy',
  traits: { starterFolder: 'legacy', takesAnyCode: true, startsWired: true },
  clashes: () => [
    ['legacy', 'bug-hunt', 'in one you clean up the code and in the other you never see it'],
    ['legacy', 'property-first', 'the legacy code leaves no law to make hold'],
    ['legacy', 'counterexample', 'one starts from right code and the other keeps it wrong'],
    ['legacy', 'keep-code', 'each brings its own code to start from'],
  ],
  nextStep({ color, onlyStarterFails }) {
    if (onlyStarterFails) return 'pin down what the code does with tests, then clean it up';
    if (color === 'red')
      return 'undo your change to the code, or else make the test expect what the code answers';
    return color === 'green' ? 'refactor what your tests cover, or pin down more' : undefined;
  },
  staysWithCode: () => true,
});
