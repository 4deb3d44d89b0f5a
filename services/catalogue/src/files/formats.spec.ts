import { readdirSync, readFileSync } from 'node:fs';
import { identify } from './formats';

const CONTENT = 'services/catalogue/content';
const picture = readFileSync(`${CONTENT}/modules/prompting/better-prompt.jpg`);
const identifyName = async (bytes, name, purpose) =>
  (await identify(Buffer.from(bytes), { name, purpose })).name;

it.each(readdirSync(`${CONTENT}/templates`))('knows %s by its bytes', async (name) => {
  const bytes = readFileSync(`${CONTENT}/templates/${name}`);
  expect(await identifyName(bytes, name.replace(/\w+$/, 'txt'), 'template')).toBe(name);
});

it.each([
  ['C:\\photos\\Été.PNG', 'Été.jpg'],
  ['../..a:b', 'a-b.jpg'],
  ['.jpg', 'artwork.jpg'],
])('makes %s a safe and true name', async (name, safe) => {
  expect(await identifyName(picture, name, 'artwork')).toBe(safe);
});

it('takes text as people save it', async () => {
  expect(await identifyName('BMW;Audi', 'cars.CSV', 'template')).toBe('cars.csv');
  expect(await identifyName(Buffer.from('\uFEFFa', 'utf16le'), 'a.txt', 'template')).toBe('a.txt');
  expect(await identifyName('\uFEFFWEBVTT\r\n', 'talk.vtt', 'captions')).toBe('talk.vtt');
});

it.each([
  ['logo', 'a.png', '<svg xmlns="http://www.w3.org/2000/svg"/>'],
  ['template', 'a.html', '<html></html>'],
  ['template', 'a.docx', 'PK'],
  ['captions', 'a.vtt', '1\n00:00:01,000 --> 00:00:02,000\nSubRip'],
  ['captions', 'a.vtt', Buffer.from('WEBVTT\n\nJos\xe9', 'latin1')],
  ['video', 'a.mp4', picture],
])('refuses a false %s named %s', async (purpose, name, bytes) => {
  await expect(identifyName(bytes, name, purpose)).rejects.toThrow('body: Must be');
});
