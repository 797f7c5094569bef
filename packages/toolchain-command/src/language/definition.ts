import { BadInput } from '@kata/store';
import { parse, YAMLError } from 'yaml';
import * as z from 'zod';

const regex = z.string().transform((text, context) => {
  try {
    return new RegExp(text, 'gm');
  } catch (error) {
    context.addIssue((error as SyntaxError).message);
    return z.NEVER;
  }
});

/** One regular expression, or a list of them. */
const patterns = z.preprocess((given) => [given ?? []].flat(), z.array(regex));
const words = z.array(z.coerce.string());
const command = words.min(1);
/** Lines as in a .gitignore. */
const names = z.array(z.string()).default([]);

const need = z.strictObject({
  try: z.array(command).min(1),
  with: words.default([]),
  gives: z.enum(['command', 'output']).default('command'),
  otherwise: z.string(),
});

const files = z.strictObject({
  source: z.array(z.string()).min(1),
  tests: names,
  helpers: names,
  testsInside: patterns,
  declaration: patterns,
  adapter: z.string().optional(),
  config: names,
  output: names,
  libraries: names,
  manifests: names,
  records: names,
});

const textReport = z.strictObject({
  passed: patterns,
  failed: patterns,
  skipped: patterns,
  details: patterns,
  message: patterns,
});

const test = z.strictObject({
  command: z.union([command, z.string()], 'Give a list of words, such as [prove, -v]'),
  report: z.union(
    [z.enum(['tap', 'junit-xml', 'exit-code', 'any']), textReport],
    'Give tap, junit-xml, exit-code, any, or patterns for passed and failed',
  ),
  filter: words.optional(),
  warm: z.boolean().default(false),
  startsQuickly: z.boolean().default(false),
  megabytes: z.number().positive().default(1024),
  seconds: z.number().positive().default(10),
  running: patterns,
});

const adapter = z.strictObject({
  command,
  build: command.optional(),
  errors: patterns,
  host: z.string().optional(),
  reads: z.record(z.string(), patterns).default({}),
  warm: z.boolean().default(false),
  withoutTests: z.boolean().default(false),
  twist: z.string().optional(),
});

const replacement = z.strictObject({ file: z.string(), replace: z.string(), by: z.string() });

export const definitionSchema = z.strictObject({
  title: z.string(),
  needs: z.record(z.string(), need).default({}),
  files,
  starter: z.array(replacement).default([]),
  env: z.record(z.string(), z.coerce.string()).default({}),
  test: test.optional(),
  errors: patterns,
  unwritten: patterns,
  unwrittenImport: patterns,
  comments: patterns,
  adapter: adapter.optional(),
  program: z.string().optional(),
  coverage: z.string().optional(),
  grammar: z.string().optional(),
});

/** A language.yaml. docs/adding-a-language.md says what each field means. */
export type Definition = z.infer<typeof definitionSchema>;
export type TestDefinition = z.infer<typeof test>;
export type TextReport = z.infer<typeof textReport>;

/** `name` is what a message calls the file. */
export function parseDefinition(text: string, name: string): Definition {
  const refuse = (fault: string): never => {
    throw new BadInput(`${name}: ${fault}. docs/adding-a-language.md describes each field.`);
  };
  try {
    const { data, error } = definitionSchema.safeParse(parse(text, { logLevel: 'error' }) ?? {});
    const faults = error?.issues.map(({ path, message }) =>
      path.length > 0 ? `${path.join('.')}: ${message}` : message,
    );
    return data ?? refuse(String(faults?.join('; ')));
  } catch (error) {
    if (error instanceof YAMLError) return refuse(error.message.replace(/:?\n[^]*/, ''));
    throw error;
  }
}
