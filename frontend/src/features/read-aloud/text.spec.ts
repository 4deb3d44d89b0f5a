import fc from 'fast-check';
import { SEEDED } from '../../testing';
import { detectLanguage } from './detect-language';
import { listPassages } from './passages';
import { MAX_LENGTH, splitText } from './split-text';

it('reads the title, paragraphs, figures and rows, and skips code and asides', () => {
  const container = document.createElement('div');
  container.innerHTML = `<h2>Title</h2><div class="lesson">
    <p>Use <code>SUM</code> <em>once</em>.<a data-footnote-ref>1</a></p>
    <pre><code>let x</code></pre>
    <div data-aside><div class="lesson"><p>A question</p></div></div>
    <p><img alt="Sales by month"><img alt=""></p>
    <ul><li>Outer<ul><li lang="fr">Dedans</li></ul></li></ul>
    <table><tr><td>Tea</td><td>4</td></tr></table>
    <details><summary>More</summary><p>Folded</p></details></div>`;

  const passages = listPassages(container);

  expect(passages.map(({ text }) => text)).toEqual([
    'Title',
    'Use SUM once.',
    'Sales by month',
    'Outer',
    'Dedans',
    'Tea, 4',
    'More',
  ]);
  expect(passages[4].language).toBe('fr');
});

describe('a long paragraph', () => {
  it('is split between sentences', () => {
    const sentence = `It costs $4.50, and ${'so '.repeat(25)}on.`;

    expect(splitText(`${sentence} ${sentence}`)).toEqual([sentence, sentence]);
  });

  it('is split into short parts that lose nothing', () => {
    const unit = fc.constantFrom('word', ' ', '. ', ', ', '客户', '。', '🙂', 'x'.repeat(170));

    fc.assert(
      fc.property(fc.string({ unit, maxLength: 200, size: 'max' }), (text) => {
        const parts = splitText(text.replace(/ +/g, ' ').trim());

        expect(parts.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
        for (const part of parts) {
          expect(part.length).toBeLessThanOrEqual(MAX_LENGTH);
          expect(part).toMatch(/^\P{Surrogate}+$/u);
        }
      }),
      SEEDED,
    );
  });
});

it.each([
  ['en', 'Ask for the source, then open it and find the claim.'],
  ['en', 'GDPR'],
  ['es', 'Pide la fuente y comprueba que el dato es correcto.'],
  ['de', 'Fragen Sie nach der Quelle und prüfen Sie die Zahl.'],
  ['pt', 'Peça a fonte e veja se o número é o mesmo do relatório.'],
  ['ar', 'ChatGPT هو أداة للكتابة'],
  ['ja', '顧客に確認してください'],
  ['zh', '请先检查每一份草稿'],
])('takes for %s: %s', (language, text) => {
  expect(detectLanguage(text)).toBe(language);
});
