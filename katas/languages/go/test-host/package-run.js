import { tell } from '../../node-host.js';

/** @typedef {{ Action?: string, Package?: string, Test?: string, Output?: string }} Event */
/** @typedef {import('../../node-host.js').Result} Result */
/** @typedef {{ name: string, status: Result['status'] | 'running' | 'paused', log: string, places: string, printed: string }} Test */

/** @type {Partial<Record<string, Test['status']>>} */
const statusAfter = {
  run: 'running',
  cont: 'running',
  pause: 'paused',
  pass: 'passed',
  fail: 'failed',
  skip: 'skipped',
};
const saidByGo =
  /^(=== [A-Z]+ |\s*--- [A-Z]+: |(PASS|FAIL|exit status \d+)\n|(ok {2}|FAIL|\? {3})\t)/;
const logged = / {4,}((?:\w:)?[^\s:][^\n:]*\.go:\d+): /;
/** As Go writes it, on Windows too. */
const copy = `${process.cwd().replaceAll('\\', '/')}/`;

/** The events of one package's tests. It tells the kit which one is running, and what it prints. */
export class PackageRun {
  isBuilt = true;
  hasFailed = false;
  /** @type {string | undefined} The test whose panic ended the run. */
  panicked;
  /** @type {Map<string, Test>} In the order of their last events. */
  #tests = new Map();
  /** @type {Test | undefined} The test whose log the next line may continue. */
  #logging;
  /** @type {Set<string>} A table may have thousands of subtests, which are not looked through for each event. */
  #parents = new Set();
  /** @type {string[]} */
  #running = [];
  #trace = '';

  /** @param {string} module */
  constructor(module) {
    this.module = module;
  }

  /** @param {Event} event */
  hear({ Action = '', Test: name, Output }) {
    const status = statusAfter[Action];
    if (Output !== undefined) this.#read(Output, this.#tests.get(name ?? ''));
    else if (name && status) this.#change(name, status);
    else if (status) this.#end(status === 'failed');
    else if (Action === 'start') tell('running');
  }

  /** The test that ended the process, in another way than by a panic. */
  get unfinished() {
    return this.panicked ? undefined : this.#having('running').at(-1);
  }

  /** The tests that had begun when another panicked. */
  get interrupted() {
    return [...this.#having('running'), ...this.#having('paused')].filter(
      (test) => this.#subtestsOf(test).length === 0,
    );
  }

  /** @param {{ name: string, isMethod: boolean }} test */
  hasRun({ name, isMethod }) {
    if (!isMethod) return this.#tests.has(name);
    // A suite that is skipped or fails to set up names none of its methods.
    return [...this.#tests.values()].some(
      (test) => test.name.split('/').includes(name) || test.status !== 'passed',
    );
  }

  /**
   * A parent says that it passed even if all its subtests were skipped, so it counts only for a failure of its own.
   * @returns {Result[]}
   */
  results() {
    return [...this.#tests.values()].flatMap((test) => {
      const { name, status, log, places } = test;
      if (status === 'running' || status === 'paused') return [];
      const details = places + log.replaceAll(copy, '');
      const subtests = this.#subtestsOf(test);
      const failsAlone = status === 'failed' && subtests.every((each) => each.status !== 'failed');
      return subtests.length === 0 || failsAlone ? { name, status, details } : [];
    });
  }

  /** What made the package fail, if no test did. */
  problem() {
    if (!this.hasFailed || this.#having('failed').length > 0) return undefined;
    const places = [...this.#trace.matchAll(/^\t(.*):(\d+)/gm)];
    const [, file = '', line] = places.find(([, path]) => this.#isOwn(path ?? '')) ?? [];
    const cause = this.#trace.split('\n')[0] || 'Look at TestMain, and at any init function.';
    const message = `The package failed outside of any test. ${cause}`;
    return { file: this.#inModule(file), line: Number(line ?? 0), message };
  }

  /**
   * @param {string} name
   * @param {Test['status']} status
   */
  #change(name, status) {
    const test = { log: '', places: '', printed: '', ...this.#tests.get(name), name, status };
    this.#tests.delete(name);
    this.#tests.set(name, test);
    for (const { index } of name.matchAll(/\//g)) this.#parents.add(name.slice(0, index));
    this.#running = this.#running.filter((other) => other !== name);
    if (status === 'running') this.#running.push(name);
    if (status !== 'failed') {
      // It was no panic, since the tests go on.
      process.stdout.write(this.#trace);
      this.#trace = '';
    } else if (this.#subtestsOf(test).some((each) => each.status === 'failed'))
      process.stdout.write(test.log);
    tell(`running ${this.#running.at(-1) ?? ''}`);
  }

  /**
   * @param {string} line
   * @param {Test} [test]
   */
  #read(line, test) {
    const continues = test && this.#logging === test && line.startsWith(' '.repeat(8));
    const entry = logged.exec(line);
    this.#logging = continues || entry ? test : undefined;
    if (/^FAIL\t.*\[(build|setup) failed\]/.test(line)) this.isBuilt = false;
    if (this.#trace || line.startsWith('panic: ')) this.#trace += line;
    else if (saidByGo.test(line)) return;
    else if (continues) test.log += line.slice(8);
    else if (test && entry) {
      process.stdout.write(line.slice(0, entry.index));
      const text = line.slice(entry.index + entry[0].length);
      test.log += text.trimStart();
      test.places += `at ${this.#inModule(entry[1] ?? '')}\n`;
    } else if (test?.name.startsWith('Example')) test.log += line;
    else {
      process.stdout.write(line);
      if (test) test.printed += line;
    }
  }

  /** @param {boolean} hasFailed */
  #end(hasFailed) {
    this.hasFailed = hasFailed;
    const culprit = /^goroutine \d+/m.test(this.#trace) && this.#culprit();
    if (culprit) {
      const [message = ''] = this.#trace.split(/\n+goroutine \d/);
      const stack = this.#trace.match(/(?<=^\t).*:\d+/gm) ?? [];
      const own = stack.filter((place) => this.#isOwn(place));
      culprit.places = own.map((place) => `at ${this.#inModule(place)}\n`).join('');
      culprit.log += message.replace(/ \[recovered[^]*/, '');
      [culprit.status, this.panicked] = ['failed', culprit.name];
    }
    tell('building');
  }

  /** Go fails a test that panics, and then each of its parents. It fails none for a goroutine's panic. */
  #culprit() {
    if (!/^testing\.tRunner\.func1/m.test(this.#trace)) {
      const running = this.#having('running');
      const functions = this.#trace.split(/[.(\s]/);
      const named = running.findLast(({ name }) => functions.includes(name.split('/')[0] ?? ''));
      return named ?? running.at(-1);
    }
    const failed = this.#having('failed');
    let culprit = failed.pop();
    const isInSubtest = /^created by testing\.\(\*T\)\.Run in goroutine (?!1$)/m.test(this.#trace);
    while (isInSubtest && failed.at(-1)?.name.startsWith(`${culprit?.name ?? ''}/`))
      culprit = failed.pop();
    return culprit;
  }

  /** @param {Test['status']} status */
  #having(status) {
    return [...this.#tests.values()].filter((test) => test.status === status);
  }

  /** @param {Test} parent */
  #subtestsOf(parent) {
    if (!this.#parents.has(parent.name)) return [];
    return [...this.#tests.values()].filter(({ name }) => name.startsWith(`${parent.name}/`));
  }

  /** @param {string} path */
  #isOwn(path) {
    const inside = this.#inModule(path);
    return inside !== path && !inside.startsWith('vendor/');
  }

  /** @param {string} path It starts with the module's name if GOFLAGS has -trimpath. */
  #inModule(path) {
    const top = [copy, `${this.module}/`].find((each) => path.startsWith(each)) ?? '';
    return path.slice(top.length);
  }
}
