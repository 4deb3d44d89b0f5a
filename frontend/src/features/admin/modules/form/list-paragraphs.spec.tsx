import { render } from '@testing-library/react';
import { AsideContext, LessonText } from '../../../../shared/markdown/lesson-text';
import { listParagraphs } from './list-paragraphs';

const LESSON = `## A heading
<!-- A note -->
**Cash** is [king](https://example.com) &amp; _queen_.

We say the same eight words at the start, and then this.

We say the same eight words at the start, and then that.

\`\`\`text
A prompt

in two parts
\`\`\`

![A chart](chart.png)

1. First step
2. Second step

> [!TIP]
> Ask early.

| Item | A year |
| --- | --- |
| Rent | $9 |`;

it('lists the paragraphs in plain words', () => {
  expect(listParagraphs(LESSON).map(({ opening }) => opening)).toEqual([
    'Cash is king queen.',
    'We say the same eight words at the',
    'We say the same eight words at the start, and then that.',
    'First step Second step',
    'Ask early.',
    'Item A year Rent $9',
  ]);
});

it('gives words by which the lesson finds each of them', () => {
  const asides = listParagraphs(LESSON).map(({ opening }, index) => ({
    id: `a${index}`,
    after: opening,
  }));
  const { container } = render(
    <AsideContext value={(id) => <hr data-id={id} />}>
      <LessonText markdown={LESSON} asides={asides} />
    </AsideContext>,
  );

  const before = [...container.querySelectorAll('hr')].map(
    (mark) => mark.previousElementSibling.textContent,
  );
  expect(before).toEqual(
    ['Cash', 'then this', 'then that', 'First step', 'Ask early', 'Rent'].map((words) =>
      expect.stringContaining(words),
    ),
  );
});
