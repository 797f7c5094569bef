import { differential, runIn } from '../testing/differential.ts';
import { goProjects } from '../testing/projects/go.ts';

differential(
  'go',
  (workbench) => {
    const { status, stdout } = runIn(workbench, ['go', 'test', '-v', './...'], {
      GOPROXY: 'off',
    });
    const ended = [...stdout.matchAll(/^ *--- (PASS|FAIL|SKIP): (\S+)/gm)];
    // Go prints no counts. A parent counts only for a failure that none of its subtests has.
    const counted = ended.filter(
      ([, end, name]) =>
        !ended.some(
          ([, its, other]) => other!.startsWith(`${name}/`) && (end !== 'FAIL' || its === end),
        ),
    );
    const count = (word) => counted.filter(([, end]) => end === word).length;
    const [passed, failed] = [count('PASS'), count('FAIL')];
    return { passes: status === 0, ...(passed + failed > 0 && { passed, failed }) };
  },
  goProjects,
);
