import { removeFolder, temporaryFolder } from '@academy/testing';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCourse } from './read-course';

const FILES = {
  'module.yaml': 'title: Café\nsections:\n  - id: one\n    title: One\n',
  'one.md': 'Première ligne\n\nSecond line\n',
  'quiz.yaml':
    'questions:\n  - id: q\n    question: Why?\n    options: [Because, No idea]\n    correctAnswer: 0\n',
};

async function read(changes = {}) {
  const course = temporaryFolder();
  const folder = join(course, 'modules', 'first');
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries({ ...FILES, ...changes })) {
    if (text !== null) writeFileSync(join(folder, name), text);
  }
  try {
    return (await readCourse({ course, shipped: 'services/catalogue/content' })).modules;
  } finally {
    removeFolder(course);
  }
}

it('reads a module from its folder', async () => {
  expect(await read()).toMatchObject([
    {
      id: 'first',
      title: 'Café',
      content: { sections: [{ id: 'one', content: FILES['one.md'].trimEnd() }] },
      quiz: { passingScore: 70, questions: [{ id: 'q', correctAnswer: 0 }] },
    },
  ]);
});

it.each([
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('reads files saved with %s alike', async (_, save) => {
  const saved = Object.entries(FILES).map(([name, text]) => [name, save(text)]);
  expect(await read(Object.fromEntries(saved))).toEqual(await read());
});

const withOptions = (typed) => FILES['quiz.yaml'].replace('[Because, No idea]', typed);

it.each([
  ['[10, 20]', ['10', '20']],
  ['[10,20]', ['10', '20']],
  ['[true, False, null, ~]', ['true', 'False', 'null', '~']],
  ['[1.50, 010, 1e3, 0x1F, .inf, +1]', ['1.50', '010', '1e3', '0x1F', '.inf', '+1']],
  ['[2027-01-31, 12:30, 5%]', ['2027-01-31', '12:30', '5%']],
  ['\n      - Step 1: plan\n      - 1,000 # a note', ['Step 1: plan', '1,000']],
])('keeps the options %j as they were typed', async (typed, options) => {
  const [{ quiz }] = await read({ 'quiz.yaml': withOptions(typed) });
  expect(quiz.questions[0].options).toEqual(options);
});

it('reads each value as what its field holds', async () => {
  const fields = 'title: 1.10\ndescription:\npreview: Yes\nmoduleNumber: 03\nobjectives: [2027]';
  const sections = 'sections: [{ id: 01, title: true }]';
  expect(await read({ 'module.yaml': `${fields}\n${sections}`, '01.md': 'One' })).toMatchObject([
    {
      title: '1.10',
      description: '',
      preview: true,
      moduleNumber: 3,
      objectives: ['2027'],
      content: { sections: [{ id: '01', title: 'true' }] },
    },
  ]);
});

it('lists every problem of a course on the disk', async () => {
  await expect(read({ 'one.md': '', 'quiz.yaml': withOptions('[A]') })).rejects.toThrow(
    /one\.md: The file is empty.*\n.*quiz\.yaml:4: questions\.0\.options/,
  );
});

it.each([
  [
    'module.yaml',
    `${FILES['module.yaml']}difficulty: Easy\n`,
    /module\.yaml:5: difficulty: Must be one of/,
  ],
  [
    'module.yaml',
    `${FILES['module.yaml']}preveiw: true\n`,
    /module\.yaml:5: preveiw: Is not a known field/,
  ],
  [
    'module.yaml',
    'title: A\nsections:\n  - id: one\n',
    /module\.yaml:3: sections\.0\.title: Is required/,
  ],
  [
    'module.yaml',
    'title: A\nsections:\n  - id: ../x\n',
    /module\.yaml:3: sections\.0\.id: Must be an id/,
  ],
  ['module.yaml', 'title: A\ntitle: B\n', /module\.yaml:2: title: Is given twice/],
  ['module.yaml', 'title: Pricing: basics', /module\.yaml:1: .*goes in quotes/],
  ['module.yaml', 'title: !Important news', /module\.yaml:1: .*goes in quotes/],
  ['module.yaml', FILES['module.yaml'].replace('One', 'Rule #1'), /:4: A # begins a comment/],
  ['quiz.yaml', withOptions('[$1,000, $2,500]'), /quiz\.yaml:4: A comma separates items/],
  ['module.yaml', '', /module\.yaml:1: The file must hold fields/],
  [
    'quiz.yaml',
    FILES['quiz.yaml'].replace(': 0', ': 2'),
    /quiz\.yaml:5: questions\.0\.correctAnswer/,
  ],
  ['quiz.yaml', FILES['quiz.yaml'].replace(': 0', ': "0"'), /correctAnswer: .* without quotes/],
  [
    'module.yaml',
    FILES['module.yaml'].replace(' ', '\u00a0'),
    /:1: .*"title:<no-break space>Café"/,
  ],
  ['quiz.yaml', `passingScore: 800\n${FILES['quiz.yaml']}`, /:1: passingScore: .* from 0 to 100/],
  ['quiz.yaml', `passingScore: 7,5\n${FILES['quiz.yaml']}`, /:1: passingScore: .* whole number/],
  ['quiz.yaml', `timeLimit: 0\n${FILES['quiz.yaml']}`, /:1: timeLimit: .* from 1 to 600/],
  ['one.md', '\n', /one\.md: The file is empty/],
  ['one.md', Buffer.from('Café', 'latin1'), /one\.md: .*Save it as UTF-8/],
  ['one.md', null, /one\.md: The file is missing/],
])('points at the fault in %s (%#)', async (name, text, message) => {
  await expect(read({ [name]: text })).rejects.toThrow(message);
});

describe('quick questions', () => {
  const FILE = `questions:
  - id: several
    type: multiple
    after: Second line
    question: Which?
    options: [10, 20, 30]
    correctAnswers: [2,0]
  - id: year
    type: text
    question: When?
    acceptedAnswers: [1.50, yes]
  - id: hours
    type: number
    question: How long?
    correctNumber: 7.5
`;

  it('are read from the file beside their lesson', async () => {
    const [{ content }] = await read({ 'one.questions.yaml': FILE });
    expect(content.sections[0].quickQuestions).toMatchObject([
      { id: 'several', after: 'Second line', options: ['10', '20', '30'], correctAnswers: [0, 2] },
      { id: 'year', acceptedAnswers: ['1.50', 'yes'] },
      { id: 'hours', correctNumber: 7.5, tolerance: 0 },
    ]);
  });

  it('have all their problems named at once, by line', async () => {
    const file = FILE.replace('[2,0]', '[0, 3]')
      .replace('id: year', 'id: q')
      .replace('7.5', 'soon');
    await expect(read({ 'one.questions.yaml': file })).rejects.toThrow(
      /one\.questions\.yaml\D+7\b.*from 0 to 2[^]*\b8\b.*another question[^]*\b15\b.*correctNumber/,
    );
  });
});
