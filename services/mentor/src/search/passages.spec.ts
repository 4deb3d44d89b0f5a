import fc from 'fast-check';
import { splitPassages } from './passages';

const LONG =
  'Flour and water are all that a starter needs, with some warmth and a week of patience.';
const split = (...blocks) => splitPassages(blocks.join('\n\n')).map(({ markdown }) => markdown);

it('keeps a list, table or prompt whole, with the paragraph that leads into it', () => {
  const list = Array.from({ length: 60 }, (_, number) => `- Step ${number} of a long recipe`).join(
    '\n',
  );
  const prompt = '```prompt\n# Not a heading\n\nSecond part\n```';
  expect(split(LONG, list, LONG, prompt, `> **Watch out.** ${LONG}`)).toEqual([
    `${LONG}\n\n${list}`,
    `${LONG}\n\n${prompt}`,
    `**Watch out.** ${LONG}`,
  ]);
});

it('cuts an endless table between its rows, and gives each piece the head', () => {
  const head = '| Flour | Use |\n| --- | --- |\n';
  const rows = Array.from({ length: 200 }, (_, number) => `| Type ${number} | ${LONG} |`);
  const pieces = split(head + rows.join('\n'));
  expect(pieces.length).toBeGreaterThan(1);
  expect(pieces.flatMap((piece) => piece.replace(head, '').split('\n'))).toEqual(rows);
  for (const piece of pieces) expect(piece.startsWith(head)).toBe(true);
});

it('joins a scrap to what follows it, but not across a heading', () => {
  expect(splitPassages(`Opening,\r\non two lines.\n## 1. Steps\nStarter\n\n${LONG}`)).toMatchObject(
    [
      { heading: '', markdown: 'Opening,\non two lines.' },
      { heading: 'Steps', markdown: `Starter\n\n${LONG}` },
    ],
  );
});

it('cuts a long paragraph only before a sentence that stands alone', () => {
  const leaning = 'That is why it is cheap.';
  expect(split([LONG, LONG, LONG, leaning, leaning, LONG, LONG, LONG].join(' '))).toEqual([
    [LONG, LONG, LONG, leaning, leaning].join(' '),
    [LONG, LONG, LONG].join(' '),
  ]);
});

it('loses no word of a paragraph, and leaves no mark open', () => {
  const sentence = fc.constantFrom(
    LONG,
    '**Be brief. Then stop.**',
    'Ask Dr. No (e.g. by post. Soon).',
    'It rises.',
    '"Why? Who knows."',
  );
  fc.assert(
    fc.property(fc.array(sentence, { minLength: 1, maxLength: 30, size: 'max' }), (sentences) => {
      const passages = split(sentences.join(' '));
      expect(passages.join(' ')).toBe(sentences.join(' '));
      for (const passage of passages) expect(passage.split('**').length % 2).toBe(1);
    }),
  );
});

it('does not take the description of a figure for text', () => {
  expect(split('![Three curves fall.](curves.svg "Caption")', LONG)).toEqual([LONG]);
});

it.each(['', ' \n\n', '## Only a heading'])('finds nothing in %j', (lesson) => {
  expect(splitPassages(lesson)).toEqual([]);
});

it('has no comment and no picture in what may be quoted or sent to a model', () => {
  const picture = `![Chart](data:image/png;base64,${'QUJD'.repeat(2000)})`;
  const lesson = `---\nby: Ana\n---\n## Steps {#steps}\n<!--\n\n## Note\n\nNote\n\n-->\nSee ${picture}`;

  expect(splitPassages(lesson)).toMatchObject([
    { heading: 'Steps', markdown: 'See Chart', text: 'See Chart', isProse: true },
  ]);
});
