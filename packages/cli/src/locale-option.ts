import { Option } from 'commander';

export const localeOption = (usual: string): Option =>
  new Option(
    '--locale <tag>',
    `the language of what guests read, such as de, es or fr (default: ${usual})`,
  );
