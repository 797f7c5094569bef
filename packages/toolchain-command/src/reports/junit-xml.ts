import { parseXml, XmlElement, type XmlNode } from '@rgrove/parse-xml';
import type { Report, TestResult } from './test-result.ts';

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
  if (!failure) return { name, status: child('skipped') ? 'skipped' : 'passed' };

  const { file, line } = attributes;
  const details = `${failure.text}${file && line ? `\nat ${file}:${line}` : ''}`;
  return { name, status: 'failed', details, message: failure.attributes.message };
}
