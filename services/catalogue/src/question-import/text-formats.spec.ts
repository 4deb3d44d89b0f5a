import fc from 'fast-check';
import { findQuestionProblem } from './question-problems';
import { readQuestionText } from './text-formats';

it.each([
  ['Aiken', 'Pick one\nA)One\nB)Two\nANSWER: A'],
  ['Aiken', 'Which is GIFT?\nA) {=a ~b}\nB) {T}\nANSWER: A'],
  ['Aiken', 'What is {=a ~b}?\nA) GIFT\nB) Aiken\nANSWER: A'],
  ['Aiken', 'Unanswered?\nA) One\nB) Two'],
  ['GIFT', 'A. Lincoln was tall. {T}'],
  ['GIFT', 'Pick:\nA) One\nB) Two\nAnswer: {=A ~B}'],
  ['GIFT', 'Pick {\n=One\n~Two\n####Why?\nAnswer: it is first\n}'],
  ['GIFT', '// A) One\n// ANSWER: A\nDiscuss. {}'],
  [undefined, 'Dear diary'],
  [undefined, 'Q.1,Why?,Yes,No,A\nQ.2,How?,So,Thus,B'],
  [undefined, '{"questions": [{"text": "So?"}]}'],
])('finds the format %s in %j', (format, file) => {
  expect(readQuestionText(file)?.format).toBe(format);
});

it.each([
  ['5,000 questions', 'So? {T}\n\n'.repeat(5001)],
  ['5,000 questions', 'So?\nA) a\nB) b\nANSWER: A\n'.repeat(5001)],
  ['200,000 lines', `So? {T}${'\n'.repeat(200_000)}`],
  ['2,000,000 characters', `${'So '.repeat(10_000)}{T}\n\n`.repeat(67)],
  ['500 questions in Markdown', '[markdown]So? {T}\n\n'.repeat(501)],
  ['150,000 characters of Markdown', `[markdown]${'So '.repeat(10_000)}{T}\n\n`.repeat(7)],
])('refuses a file with more than %s (%#)', (limit, file) => {
  expect(readQuestionText(file).entries).toEqual([
    { line: null, problem: expect.stringContaining(`more than ${limit}`) },
  ]);
});

it('reads the other questions of a file that pictures make large', () => {
  const picture = `[html]<img src\\="data\\:image/png;base64,${'A'.repeat(3_000_000)}">{T}`;
  expect(readQuestionText(`${picture}\n\nSo? {T}`).entries).toMatchObject([
    { line: 1, skipped: 'A question with a picture.' },
    { question: { question: 'So?' } },
  ]);
});

describe('questions that are written out', () => {
  const WORDS = String.raw`cost İı 留存 10:30 a=b ~5 #1 C# {x} } {=a -> %20 :: // \ \n a<b &amp; <i> 2*3 [x] "so"`;
  const words = fc.array(fc.constantFrom(...WORDS.split(' ')), { maxLength: 5 });
  const text = words.map((rest) => ['Is', ...rest].join(' '));
  const question = fc
    .record({
      question: text,
      options: fc.uniqueArray(text, { minLength: 2, maxLength: 6 }),
      explanation: text,
      right: fc.nat(),
    })
    .map(({ right, ...rest }) => ({ ...rest, correctAnswer: right % rest.options.length }));
  const questions = fc.array(question, { minLength: 1, maxLength: 4 });

  const entities = (each) => each.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const MARKUP = {
    plain: (each) => each,
    moodle: entities,
    html: (each) => `<p dir="ltr">${entities(each)}<br></p>`,
    markdown: (each) => each.replace(/[\\<&*[#~]/g, '\\$&').replace('Is', '**Is**'),
  };

  function expectBack(format, written, file) {
    const read = readQuestionText(file);
    expect(read.format).toBe(format);
    expect(read.entries.map((each) => each.question ?? each)).toEqual(written);
  }

  it('as GIFT are read back the same', () => {
    const layout = fc.record({
      format: fc.constantFrom(...Object.keys(MARKUP)),
      title: fc.constantFrom('', '::Q\\: 1::', '// A {comment}\n::Q::\n'),
      space: fc.constantFrom('', ' ', '\n\t'),
      between: fc.constantFrom('\n', '\n\n', '\n \n\n$CATEGORY: a/b\n\n'),
    });
    fc.assert(
      fc.property(questions, layout, (all, { format, title, space, between }) => {
        const write = (each) => MARKUP[format](each).replace(/[\\:#={}~]/g, '\\$&');
        const blocks = all.map(({ question, options, correctAnswer, explanation }) => {
          const choices = options.map(
            (each, at) => (at === correctAnswer ? '=' : '~') + write(each),
          );
          const answers = ['{', ...choices, `####${write(explanation)}`, '}'].join(space);
          return `${title}[${format}]${write(question)}${answers}`;
        });
        expectBack('GIFT', all, blocks.join(between));
      }),
    );
  });

  it('as Aiken are read back the same', () => {
    const label = fc.constantFrom(')', ') ', '. ');
    const between = fc.constantFrom('\n', '\n\n');
    fc.assert(
      fc.property(questions, label, between, (all, label, between) => {
        const lines = all.flatMap(({ question, options, correctAnswer, explanation }) => [
          question,
          ...options.map((each, at) => 'ABCDEF'[at] + label + each),
          `ANSWER: ${'ABCDEF'[correctAnswer]}`,
          `Explanation: ${explanation}`,
        ]);
        expectBack('Aiken', all, lines.join(between));
      }),
    );
  });
});

it('gives each part of any text a usable question or a reason, by its line', () => {
  const PIECES = String.raw`{ } {T} {=a = ~ ~b} # #### :: \ % [html] [markdown] <sup> </sup> <li> <!-- &#0; &#xD800; * > A) B) ANSWER: A`;
  const piece = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...PIECES.split(' '), '\n', '\n\n', ' ', '\n```\n') },
    { weight: 1, arbitrary: fc.string({ unit: 'grapheme', maxLength: 4 }) },
  );
  fc.assert(
    fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
      const file = pieces.join('');
      for (const { line, question, skipped } of readQuestionText(file)?.entries ?? []) {
        expect(file.split('\n')[line - 1].trim()).not.toBe('');
        if (question) expect(findQuestionProblem(question)).toBeUndefined();
        else expect(skipped).toMatch(/\.$/);
      }
    }),
    { numRuns: 500 },
  );
});
