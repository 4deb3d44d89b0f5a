import { mapText } from '../../shared/markdown/text-map';
import { findPassage } from './find-passage';

function find(html: string, from: string, to: string) {
  const lesson = document.createElement('div');
  lesson.innerHTML = html;
  const map = mapText(lesson);
  const span = findPassage(map, from, to);
  return span && map.text.slice(span.start, span.end);
}

const PARAGRAPH =
  '<p>Wait. “Don’t <b>rush</b> the <a>first rise</a>.” It takes 2–3 hours. Bake.</p>';

it.each([
  ["Don't **rush** the", 'takes 2-3   hours', '“Don’t rush the first rise.” It takes 2–3 hours.'],
  ['it takes 2 3 hours', 'It takes 2-3 hours.', 'It takes 2–3 hours.'],
  ['rush the first', 'the first rise', 'rush the first rise.”'],
  ['It takes', 'first rise', null],
  ['It took', 'hours', null],
  ['Wait', 'minutes', null],
  ['…', 'Bake', null],
])('from %j to %j is %j', (from, to, passage) => {
  expect(find(PARAGRAPH, from, to)).toBe(passage);
});

it('runs through a list and a table, and past a question', () => {
  const html = `<p>You need:</p><div data-aside>A question</div><ol><li>flour</li><li>salt</li></ol>
    <table><tr><td>Rye</td><td>80%</td></tr></table><p>Then mix.</p>`;
  expect(find(html, 'You need: flour', 'salt | Rye | 80% |')).toBe('You need: flour salt Rye 80%');
});

it('ends at the first closing words after the opening ones', () => {
  expect(find('<p>The end. Go on to the end. Rest at the end.</p>', 'Go on', 'the end')).toBe(
    'Go on to the end.',
  );
});

it('reads other scripts, and accents however they are encoded', () => {
  expect(find('<p>🍞 Un café. 𠮷野家で食べる。次へ</p>', 'un cafe\u0301', '𠮷野家で食べる')).toBe(
    'Un café. 𠮷野家で食べる。',
  );
});

it('finds a prompt by what its author wrote', () => {
  const html = `<p>Try this:</p><figure><figcaption><span data-label>Prompt</span></figcaption>
    <p data-original="List the fairs in [our area].">List the fairs\nin Leeds.</p></figure><p>Next.</p>`;
  expect(find(html, 'Try this: List the', 'fairs in [our area].')).toBe(
    'Try this: Prompt List the fairs in Leeds.',
  );
});
