import { removeFolder, temporaryFolder } from '@academy/testing';
import { X509Certificate } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';
import { readCertificates } from './certificates';
import { readSettings } from './read-settings';

const folder = temporaryFolder();
afterAll(() => removeFolder(folder));

const both = rootCertificates.slice(0, 2).map((pem) => new X509Certificate(pem));
const bundle = both.join('');
const read = (DATABASE_CA_FILE) =>
  readCertificates('DATABASE_CA_FILE', readSettings({ DATABASE_CA_FILE }).DATABASE_CA_FILE);

function writeCaFile(content) {
  writeFileSync(join(folder, 'ca'), content);
  return join(folder, 'ca');
}

it.each([
  ['a PEM file', () => writeCaFile(`A comment\r\n${bundle.replaceAll('\n', '\r\n')}`)],
  ['PEM text', () => bundle],
  ['PEM text with \\n for its line breaks', () => bundle.replaceAll('\n', '\\n')],
  ['PEM text on one line', () => bundle.replaceAll('\n', ' ')],
])('reads every certificate of %s', (_, value) => {
  expect(read(value())).toEqual(both.map(String));
});

it('reads a DER file', () => {
  expect(read(writeCaFile(both[0].raw))).toEqual([String(both[0])]);
});

it.each([
  ['hunter2', 'There is no such file'],
  [bundle.slice(0, 200), 'It holds no certificate, or a damaged one'],
])('refuses what is no certificate, without repeating it (%#)', (value, problem) => {
  expect(() => read(value)).toThrow(new Error(`Bad setting DATABASE_CA_FILE: ${problem}.`));
});
