import { mapText, toRanges, toSpan } from './text-map';

const lesson = document.createElement('div');
lesson.innerHTML = `<h3>Title</h3><p>One   <em>two</em>,
  three</p><div data-aside><p>A question</p></div><p>four<br>five <button>Copy</button></p>
  <table><tr><td>a</td><td>b</td></tr></table><p hidden>unseen</p>`;
const map = mapText(lesson);

it('reads a lesson as one line, without its asides and controls', () => {
  expect(map.text).toBe('Title One two, three four five a b');
});

it('goes from any words to the page and back', () => {
  const starts = [...map.text.matchAll(/\S/g)].map(({ index }) => index);
  for (const start of starts) {
    for (const end of starts.map((index) => index + 1).filter((index) => index > start)) {
      const ranges = toRanges(map, { start, end });
      const selected = ranges[0].cloneRange();
      for (const { endContainer, endOffset } of ranges) selected.setEnd(endContainer, endOffset);

      expect(toSpan(map, selected)).toEqual({ start, end });
      expect(ranges.join('')).not.toMatch(/question|Copy/);
    }
  }
});

it('finds no words in a selection within an aside', () => {
  const range = new Range();
  range.selectNodeContents(lesson.querySelectorAll('[data-aside]')[0]);

  expect(toSpan(map, range)).toBeNull();
});
