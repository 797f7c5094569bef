import { parseXml, XmlElement, type XmlNode } from '@rgrove/parse-xml';
import type { Report, TestResult } from './test-result.ts';

export const isJunitXml = (text: string): boolean =>
  /^(\s|<\?[^>]*>|<!--[^]*?-->)*<testsuites?[\s/>]/.test(text);

/** Throws an `XmlError` for a text that is no XML. */
export const readJunitXml = (text: string): Report => ({
  results: text.trim() ? casesIn(parseXml(text).children).map(toResult) : [],
  printed: '',
});

const elements = (nodes: readonly XmlNode[]): XmlElement[] =>
  nodes.filter((node) => node instanceof XmlElement);

const casesIn = (nodes: readonly XmlNode[]): XmlElement[] =>
  elements(nodes).flatMap((each) => (each.name === 'testcase' ? each : casesIn(each.children)));

function toResult({ attributes, children }: XmlElement): TestResult {
  const name = [attributes.classname, attributes.name].filter(Boolean).join(' > ');
  const child = (...names: string[]): XmlElement | undefined =>
    elements(children).find((each) => names.includes(each.name));
  const failure = child('failure', 'error');
  const didNotRun = /^(notrun|disabled)$/.test(attributes.status ?? '');
  // PHPUnit 9 makes up a test for a warning, such as that a class has no tests.
  const isOnlyWarning = child('warning') && attributes.assertions === '0';
  const isSkipped = child('skipped') ?? (didNotRun || isOnlyWarning);
  // PHPUnit 9 lets a test without an assertion pass, and still writes an error for it.
  if (!failure || failure.attributes.type?.endsWith('RiskyTestError'))
    return { name, status: isSkipped ? 'skipped' : 'passed' };

  const { file, line } = attributes;
  const declaredAt = file && line ? `${file}:${line}` : undefined;
  const { message } = failure.attributes;
  return { name, status: 'failed', details: failure.text, message, declaredAt };
}
