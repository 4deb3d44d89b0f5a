import { splitPassages } from './passages';

it('keeps a list, table or prompt with the paragraph that leads into it', () => {
  const lesson = [
    'Opening,\r\non two lines.',
    '## 1. Steps\nDo these:',
    '- One\n- Two',
    'Ask this:',
    '```prompt\n# Not a heading\n\nSecond part\n```',
    '> **Watch out.** It bites.',
  ].join('\n\n');

  expect(
    splitPassages(lesson).map(({ heading, markdown, isProse }) => [heading, markdown, isProse]),
  ).toEqual([
    ['', 'Opening,\non two lines.', true],
    ['Steps', 'Do these:\n\n- One\n- Two', false],
    ['Steps', 'Ask this:\n\n```prompt\n# Not a heading\n\nSecond part\n```', false],
    ['Steps', '**Watch out.** It bites.', false],
  ]);
});

it.each(['', ' \n\n', '## Only a heading'])('finds nothing in %j', (lesson) => {
  expect(splitPassages(lesson)).toEqual([]);
});

it('has no comment and no picture in what may be quoted or sent to a model', () => {
  const picture = `![Chart](data:image/png;base64,${'QUJD'.repeat(2000)})`;
  const lesson = `---\nby: Ana\n---\n## Steps {#steps}\n<!--\n\n## Note\n\nNote\n\n-->\nSee ${picture}`;

  expect(splitPassages(lesson)).toEqual([
    { heading: 'Steps', markdown: 'See Chart', text: 'See Chart', isProse: true },
  ]);
});
