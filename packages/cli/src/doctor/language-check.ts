import { Store } from '@kata/store';
import { catalog } from '../kit/places.ts';
import { openToolchain } from '../kit/toolchain.ts';
import { asText } from '../terminal/as-text.ts';
import type { Check } from './checks.ts';
import { verdictOn } from './verdict-on.ts';

/** Runs the language's own starter, which is red, and then makes its test pass. */
export const languageCheck = (language: string): Check => ({
  name: language,
  fix: 'docs/languages.md says what each language needs.',
  async run(folder) {
    const toolchain = await openToolchain(
      { language },
      { folder, store: new Store(folder), timeout: 60_000 },
    );
    const starter = Object.entries(catalog.languages.starter(language, 'life'));
    let frameworks: string | undefined;
    try {
      await toolchain.requireInstalled?.();
      for (const [answer, color] of [
        ['not yet', 'red'],
        ['written', 'green'],
      ] as const) {
        const files = starter.map(([file, text]): [string, string] => [
          file,
          text.replaceAll('not yet', answer),
        ]);
        const verdict = await verdictOn(toolchain, files);
        const { color: found, breakage, output } = verdict;
        frameworks ??= verdict.frameworks;
        const cause = `${breakage?.message ?? ''} ${output.slice(-300)}`.replace(/\s+/g, ' ');
        if (found !== color)
          throw new Error(`a test that should be ${color} was ${found}. ${cause}`);
      }
      return `a failing test is red, and a passing one is green${frameworks ? `. Found ${asText(frameworks)}` : ''}`;
    } finally {
      await toolchain.close();
    }
  },
});
