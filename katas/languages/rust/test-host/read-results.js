// A test can write to stdout itself, in the middle of its own line. The lists at the end of a run are safe from that.

/** @typedef {import('../../node-host.js').Result} Result */

export const startOfTest = /^test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\. /m;

const endOfTest = /(ok|FAILED|ignored(, .*)?)\n*$/;
const panic = /^thread .* panicked at (.*?):?\n([^]*?)(?:^note: run with.*|(?![^]))/m;
const otherFailure =
  /^(Error: |note: test did not panic|\S+:\d+:\d+: error|error(\[\w+\])?: |Test compiled)[^]*/m;

/**
 * @param {string} stdout Of all the programs that Cargo ran.
 * @returns {{ results: Result[], printed: string, unfinished?: string }}
 */
export function readResults(stdout) {
  const runs = stdout
    .split(/^running \d+ tests?\n/m)
    .slice(1)
    .map(readRun);
  return (
    runs.find(({ unfinished }) => unfinished !== undefined) ?? {
      results: runs.flatMap(({ results }) => results),
      printed: runs.map(({ printed }) => printed).join(''),
    }
  );
}

/**
 * @param {string} text
 * @returns {{ results: Result[], printed: string, unfinished?: string }}
 */
function readRun(text) {
  const [progress = ''] = text.split(/^successes:\n/m);
  const [summary = '', end] = text
    .slice(progress.length)
    .split(/^test result: (?=\w+\. \d+ passed)/m);
  const begun = pairs(progress, startOfTest);
  if (end === undefined) {
    const [unfinished = '', printed = ''] = begun.at(-1) ?? [];
    return { results: [], printed, unfinished };
  }

  const [passed, failed] = [listed('successes', summary), listed('failures', summary)];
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
 * @param {string} heading
 * @param {string} summary
 */
function listed(heading, summary) {
  const lists = summary.match(new RegExp(`^${heading}:\\n( {4}.*\\n)*`, 'gm'));
  return new Set(lists?.at(-1)?.match(/(?<=^ {4}).*/gm));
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
