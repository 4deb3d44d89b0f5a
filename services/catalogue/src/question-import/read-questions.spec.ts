import { createWorkbook } from '@academy/testing/workbook';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { readQuestions } from './read-questions';

const read = (file, options) => readQuestions(Buffer.from(file), [], options);
const parseLines = (notes) => notes.map(({ line }) => line);

describe('CSV', () => {
  const HEADER = 'Question,Option A,Option B,Option C,Answer,Explanation\n';
  const CLEAN = `${HEADER}¿Cuándo?,Antes,"Sí, después",Nunca,B,It costs €5 – “cheap”\n`;
  const QUESTION = {
    question: '¿Cuándo?',
    options: ['Antes', 'Sí, después', 'Nunca'],
    correctAnswer: 1,
    explanation: 'It costs €5 – “cheap”',
  };
  const withSemicolons = CLEAN.replace(/,(?! )/g, ';').replaceAll('"', '');

  it.each([
    ['clean', CLEAN],
    ['saved by Excel as UTF-8', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['saved by a European Excel', iconv.encode(`sep=;\r\n${withSemicolons}`, 'windows-1252')],
    ['saved as Unicode text', iconv.encode(withSemicolons.replaceAll(';', '\t'), 'utf-16')],
    [
      'with a title and empty rows',
      `Quiz "one",,,\n,,,\n${CLEAN.replace('\n', '\n,,,,,\n\n')}\n\n`,
    ],
    ['with other headings', CLEAN.replace(HEADER, 'QUESTION,a,b,c,correct_answer,Feedback\n')],
    ['with the answer as text', CLEAN.replace(',B,', ',"sí,  después",')],
    [
      'with numbered options',
      CLEAN.replace(/Option [ABC]/g, (each) => `Choice ${' ABC'.indexOf(each.at(-1))}`).replace(
        ',B,',
        ',2,',
      ),
    ],
    [
      'with a gap in the options',
      CLEAN.replace('Option C', 'Option C,Option D')
        .replace('Antes,', 'Antes,,')
        .replace(',B,', ',c),'),
    ],
    ['with the letter and the text as its answer', CLEAN.replace(',B,', ',"B. Sí, después",')],
    [
      'with German headings',
      CLEAN.replace(HEADER, 'Frage,Antwort A,Antwort B,Antwort C,Lösung,Erklärung\n'),
    ],
    ['with the same question twice', CLEAN + CLEAN],
    ['copied from a chat', `\`\`\`csv\n${CLEAN.replaceAll(' ', '\u00a0')}\`\`\`\n`],
    ['with spaces after its commas', CLEAN.replace(/,(?! )/g, ', ')],
  ])('reads a file %s', async (_, file) => {
    expect(await read(file)).toMatchObject({ format: 'CSV', questions: [QUESTION], problems: [] });
  });

  it('takes quotes that were typed inside a cell as text', async () => {
    expect((await read(`${HEADER}What is a "prompt"?,This,That,,A`)).questions[0].question).toBe(
      'What is a "prompt"?',
    );
  });

  it('reports each malformed row by its line', async () => {
    const { problems } = await read(
      `${HEADER}"Two\nlines?",Yes,No,,A\nWhen?,Antes,Sí, después,Nunca,B,Why\nNone?,Yes,No,,D\n` +
        'Blank?,Yes,No\nAlone?,Yes,,,A\nNumber?,Yes,No,,1\nGrade?,B,A,,A\nFine?,B,A,,Option A',
    );
    expect(problems.map(({ line, message }) => `${line} ${message}`)).toEqual([
      expect.stringMatching(/^4 This row has more cells/),
      expect.stringMatching(/^5 The answer "D" is neither/),
      '6 The answer is missing.',
      '7 A question has 2 to 6 options, and this has 1.',
      expect.stringMatching(/^8 The answer "1" is neither/),
      expect.stringMatching(/^9 The answer "A" could be option B or A/),
    ]);
  });

  it('reports a quote that is left open where it opens', async () => {
    expect(
      parseLines(
        (await read(`${HEADER}One?,Yes,No,,A\n"Two?,Yes,No,,A\nThree?,"Yes",No,,A\n`)).problems,
      ),
    ).toEqual([3]);
  });
});

describe('a sheet', () => {
  it("is read with Udemy's headings, which name the right option by its number", async () => {
    const { questions, skipped, problems, unusedColumns } = await read(
      [
        'Question,Question Type,Answer Option 1,Explanation 1,Answer Option 2,Explanation 2,Answer Option 3,Explanation 3,Correct Answers,Overall Explanation,Domain',
        'What is 1 + 2?,multiple-choice,2,Too few,3,Count them,4,Too many,2,,Sums',
        'Which are even?,multi-select,2,,3,,4,,"1,3",,Sums',
      ].join('\n'),
    );
    expect(problems).toEqual([]);
    expect(questions).toEqual([
      {
        question: 'What is 1 + 2?',
        options: ['2', '3', '4'],
        correctAnswer: 1,
        explanation: 'Count them',
      },
      {
        type: 'multiple',
        question: 'Which are even?',
        options: ['2', '3', '4'],
        correctAnswers: [0, 2],
        explanation: '',
      },
    ]);
    expect(skipped).toEqual([]);
    expect(unusedColumns).toEqual(['Domain']);
  });

  it("is read from Kahoot's workbook, with its notes and its numbered empty rows", async () => {
    const workbook = await createWorkbook([
      [],
      [null, 'Quiz template'],
      [null, 'Add questions, answers and a time limit.'],
      [],
      [
        null,
        'Question - max 120 characters',
        'Answer 1 - max 75 characters',
        'Answer 2 - max 75 characters',
        'Time limit (sec) – 5, 10, 20',
        'Correct answer(s) - choose at least one',
      ],
      [1, 'Is it safe?', true, false, 20, 2],
      [2, 'Which?', 'This', 'That', 20, 1.2],
      [3],
    ]);
    expect(await read(workbook)).toMatchObject({
      format: 'XLSX',
      questions: [
        { question: 'Is it safe?', options: ['TRUE', 'FALSE'], correctAnswer: 1 },
        { type: 'multiple', options: ['This', 'That'], correctAnswers: [0, 1] },
      ],
      skipped: [],
      problems: [],
    });
  });

  it('has each cell of a workbook as the spreadsheet shows it', async () => {
    const shown = (value, numFmt) => ({ value, style: { numFmt } });
    const power = [
      { text: 'What is 10' },
      { text: '3', font: { vertAlign: 'superscript' } },
      { text: '?' },
    ];
    const row = [
      { richText: power },
      shown(0.2, '0%'),
      shown(1500, '_("$"* #,##0.00_)'),
      shown(new Date('2027-03-04T00:00:00Z'), 'd mmm yyyy'),
      { value: 0.1 + 0.2 },
      { value: '20%' },
    ];
    const workbook = await createWorkbook({
      name: 'Quiz',
      rows: [['Question', 'A', 'B', 'C', 'D', 'Answer'], row.map(() => '')],
      cells: new Map(row.map((cell, column) => [`1,${column}`, cell])),
    });
    expect((await read(workbook)).questions).toMatchObject([
      {
        question: 'What is 10³?',
        options: ['20%', '$1,500.00', '4 Mar 2027', '0.3'],
        correctAnswer: 0,
      },
    ]);
  });

  it('with unknown headings is read once its columns are matched', async () => {
    const file = 'Testas\nKlausimas;Pirmas;Antras;Teisingas\nKas?;Taip;Ne;2';
    expect(await read(file)).toMatchObject({
      problems: [{ message: expect.stringContaining('Match the columns') }],
      table: { headerLine: 2, needsMatch: true },
    });
    expect(
      (await read(file, { columns: 'question,option1,option2,answer' })).questions,
    ).toMatchObject([{ question: 'Kas?', options: ['Taip', 'Ne'], correctAnswer: 1 }]);
  });
});

describe('a sheet with a column of types', () => {
  const readRow = (row) => read(`Question;Type;A;B;C;Answer;Tolerance;Unit\nSo?;${row}`);

  it.each([
    [';Rent;Flour;Rates;A and C', { type: 'multiple', correctAnswers: [0, 2] }],
    [';Rent;Flour;Rates;Rates, Rent', { type: 'multiple', correctAnswers: [0, 2] }],
    [
      'Multi-select;Rent;;Rates;C',
      { type: 'multiple', options: ['Rent', 'Rates'], correctAnswers: [1] },
    ],
    ['Pricing;Rent;Flour;;B', { correctAnswer: 1 }],
    [
      'Number;;;;7,5;0,25;hours',
      { type: 'number', correctNumber: 7.5, tolerance: 0.25, unit: 'hours' },
    ],
    ['numeric;;;;-$1,500.00 ± 10', { correctNumber: -1500, tolerance: 10, unit: '$' }],
    ['number;;;;1.234,5 €', { correctNumber: 1234.5, tolerance: 0, unit: '€' }],
    ['Number.;;;;１２;5E-01', { correctNumber: 12, tolerance: 0.5 }],
    ['number;;;;20%;1%', { correctNumber: 20, tolerance: 1, unit: '%' }],
    [
      'Short answer;;;;profit | net, gross',
      { type: 'text', acceptedAnswers: ['profit', 'net, gross'] },
    ],
    ['text;profit;margin', { type: 'text', acceptedAnswers: ['profit', 'margin'] }],
    ['ordering;Quote;Work;Bill', { type: 'ordering', options: ['Quote', 'Work', 'Bill'] }],
    ['ordering;Bill;Quote;Work;B, C, A', { type: 'ordering', options: ['Quote', 'Work', 'Bill'] }],
    [
      'matching;Rent -> Fixed;Flour → Variable',
      { type: 'matching', options: ['Rent', 'Flour'], matches: ['Fixed', 'Variable'] },
    ],
  ])('reads %s', async (row, question) => {
    expect(await readRow(row)).toMatchObject({ problems: [], questions: [question] });
  });

  it.each([
    ['number;;;;1,200', 'has two meanings. Write 1200 or 1.2000'],
    ['number;;;;about 7', 'is not a number'],
    ['number;;;;2 million', 'is not a number'],
    ['number;;;;200;5%', 'not as a percentage'],
    ['text', 'The answer is missing'],
    ['multiple;Rent;Flour;;A, C', 'is neither the letter nor the text'],
    ['ordering;Quote;Work;Bill;B, A', 'must name every option'],
    ['matching;Rent -> Fixed;Flour', 'Option 2 must be a pair'],
  ])('names the problem of %s', async (row, cause) => {
    expect((await readRow(row)).problems).toEqual([
      { line: 2, message: expect.stringContaining(cause) },
    ]);
  });

  it('needs no columns for options', async () => {
    expect(await read('Question,Type,Answer\nHow many?,number,12')).toMatchObject({
      problems: [],
      questions: [{ type: 'number', correctNumber: 12 }],
    });
  });
});

it('does not take a decimal for two options, beside options that are numbers', async () => {
  const { problems } = await read('Question,Option 1,Option 2,Answer\nHow much?,1.20,3.40,1.2');
  expect(problems).toMatchObject([{ message: expect.stringContaining('is neither') }]);
});

it('gives a result or a clear refusal for any bytes', () => {
  const piece = fc.constantFrom('Question,A,B,Answer\n', 'ANSWER: A', 'A', '1', ...',;"\n {}=~.');
  const almost = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''));
  return fc.assert(
    fc.asyncProperty(fc.oneof(fc.uint8Array(), almost), async (file) => {
      const { questions, problems, skipped } = await read(file);
      expect(questions.length + problems.length + skipped.length).toBeGreaterThan(0);
    }),
    { numRuns: 300 },
  );
});

it.each([
  ['', 'The file is empty'],
  ['PK\x03\x04\0\0', 'is not an .xlsx workbook'],
  ['Dear diary', 'not GIFT or Aiken'],
  ['Question,A,B,Answer\n', 'no questions'],
  ['Question,A,B,A,Answer\n', 'are each matched to Option A'],
  [Array.from({ length: 101 }, (_, n) => `So ${n}? {T}`).join('\n\n'), 'at most 100 questions'],
])('names the cause for a file that it cannot take (%#)', async (file, cause) => {
  expect((await read(file)).problems).toMatchObject([{ message: expect.stringContaining(cause) }]);
});

it("reads a number under Kahoot's heading as a place, though the options are numbers", async () => {
  const { questions } = await read(
    'Question,Answer 1,Answer 2,Answer 3,Correct answer(s) - choose at least one\n1 + 2?,3,2,1,1',
  );
  expect(questions).toMatchObject([{ options: ['3', '2', '1'], correctAnswer: 0 }]);
});

it.each(['2.0', 'B - Costs'])('reads the answer %j', async (answer) => {
  const { questions } = await read(
    `Question,Option 1,Option 2,Answer\nFirst?,Logo,Costs,${answer}`,
  );
  expect(questions).toMatchObject([{ correctAnswer: 1 }]);
});

it('reads a row with no options as true or false, or else leaves it out', async () => {
  const list = await read('Question,A,B,Answer\nCash is profit.,,,FALSE\nDescribe your plan.,,,');
  expect(list).toMatchObject({
    questions: [{ options: ['True', 'False'], correctAnswer: 1 }],
    skipped: [{ line: 3 }],
    problems: [],
  });
});

it('reads the GIFT question straight under one whose brace is not closed', async () => {
  expect(await read('One? {=a ~b\nTwo? {=c ~d}')).toMatchObject({
    questions: [{ question: 'Two?', options: ['c', 'd'] }],
    skipped: [{ line: 1 }],
  });
});

it('keeps an option that a script wrote as a formula with no result', async () => {
  const workbook = await createWorkbook({
    name: 'Quiz',
    rows: [
      ['Question', 'A', 'B', 'C', 'Answer'],
      ['Which counts?', '', 'COUNT', 'MAX', 'B'],
    ],
    cells: new Map([['1,1', { value: null, formula: 'SUM(A1:A3)' }]]),
  });
  expect((await read(workbook)).questions).toMatchObject([
    { options: ['=SUM(A1:A3)', 'COUNT', 'MAX'], correctAnswer: 1 },
  ]);
});
