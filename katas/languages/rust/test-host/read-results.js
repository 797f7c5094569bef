// A test can write to stdout itself, in the middle of its own line. The lists at the end of a run are safe from that.

/** @typedef {import('../../node-host.js').Result} Result */

export const startOfTest = /^test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\. /m;

const startOfRun = String.raw`^running \d+ tests?\n`;
const names = String.raw`(?: {4}.*\n)*`;
const endOfRun = String.raw`^(?:successes|failures):\n${names}\n(?=test result: \w+\. \d+ passed)`;
/** A summary quotes what the tests printed, so no run starts inside one. A program that crashed has none. */
const wholeRun = new RegExp(
  String.raw`${startOfRun}([^]*?)(?:(^successes:\n[^]*?${endOfRun})|(?=${startOfRun})|(?![^]))`,
  'gm',
);
const lists = {
  passed: new RegExp(String.raw`^successes:\n(${names})\n(?=failures:\n|(?![^]))`, 'gm'),
  failed: new RegExp(String.raw`^failures:\n(${names})\n(?![^])`, 'gm'),
};
const endOfTest = /(ok|FAILED|ignored(, .*)?)\n*$/;
const panic = /^thread .* panicked at (.*?):?\n([^]*?)(?:^note: run with.*|(?![^]))/m;
const otherFailure =
  /^(Error: |note: test did not panic|\S+:\d+:\d+: error|error(\[\w+\])?: |Test compiled)[^]*/m;

/**
 * @param {string} stdout Of all the programs that Cargo ran.
 * @returns {{ results: Result[], printed: string, unfinished?: string }}
 */
export function readResults(stdout) {
  const runs = [...stdout.matchAll(wholeRun)].map(([, progress = '', summary]) =>
    readRun(progress, summary),
  );
  return (
    runs.find(({ unfinished }) => unfinished !== undefined) ?? {
      results: runs.flatMap(({ results }) => results),
      printed: runs.map(({ printed }) => printed).join(''),
    }
  );
}

/**
 * @param {string} progress
 * @param {string} [summary]
 * @returns {{ results: Result[], printed: string, unfinished?: string }}
 */
function readRun(progress, summary) {
  const begun = pairs(progress, startOfTest);
  if (summary === undefined) {
    const [unfinished = '', printed = ''] = begun.at(-1) ?? [];
    return { results: [], printed, unfinished };
  }

  const [passed, failed] = [listed(lists.passed, summary), listed(lists.failed, summary)];
  const captured = new Map(
    summary
      .split(/^(?:successes|failures):\n/m)
      .flatMap((part) => pairs(part, /^---- (.+) stdout ----\n/m)),
  );
  const results = begun.flatMap(
    /** @returns {Result[]} */ ([name, rest]) => {
      if (failed.has(name))
        return [{ name, status: 'failed', details: detailsIn(name, captured.get(name) ?? '') }];
      if (passed.has(name)) return [{ name, status: 'passed' }];
      return rest.startsWith('ignored') ? [{ name, status: 'skipped' }] : [];
    },
  );
  const printed = begun.flatMap(([name, rest]) => [
    rest.replace(endOfTest, ''),
    (captured.get(name) ?? '').replace(panic, '').replace(otherFailure, ''),
  ]);
  const lines = printed.filter((part) => part.trim()).map((part) => `${part.trimEnd()}\n`);
  return { results, printed: lines.join('') };
}

/**
 * Each name that a heading gives, with the text after it.
 * @param {string} text
 * @param {RegExp} heading
 * @returns {[string, string][]}
 */
function pairs(text, heading) {
  const [, ...parts] = text.split(heading);
  return parts.flatMap((name, index) => (index % 2 === 0 ? [[name, parts[index + 1] ?? '']] : []));
}

/**
 * @param {RegExp} list
 * @param {string} summary
 */
function listed(list, summary) {
  return new Set([...summary.matchAll(list)].at(-1)?.[1]?.match(/(?<=^ {4}).*/gm));
}

/**
 * @param {string} name
 * @param {string} captured
 */
function detailsIn(name, captured) {
  // A doc test's panic has a line of the program that was made of it.
  const docTest = /^(.+?) - .*\(line (\d+)\)$/.exec(name)?.slice(1).join(':');
  const [, place, message = ''] = panic.exec(captured) ?? [];
  const [note = ''] = /^note: panic did not contain[^]*/m.exec(captured) ?? [];
  if (place) return `${note || message.trimEnd()}\nat ${docTest ?? place}`;
  return otherFailure.exec(captured)?.[0] ?? '';
}
