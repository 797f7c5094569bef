import { differential, runIn } from '../testing/differential.ts';
import { rustProjects } from '../testing/projects/rust.ts';

differential(
  'rust',
  (workbench) => {
    const { status, stdout } = runIn(workbench, ['cargo', 'test', '--offline', '--no-fail-fast']);
    const totals = [...stdout.matchAll(/^test result: \w+\. (\d+) passed; (\d+) failed/gm)];
    const sum = (group) => totals.reduce((count, total) => count + Number(total[group]), 0);
    const [passed, failed] = [sum(1), sum(2)];
    return { passes: status === 0, ...(passed + failed > 0 && { passed, failed }) };
  },
  rustProjects,
);
