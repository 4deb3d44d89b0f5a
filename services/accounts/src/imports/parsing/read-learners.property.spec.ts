import { createWorkbook } from '@academy/testing/workbook';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { readLearners } from './read-learners';

/** Each legacy encoding with letters that it has. */
const ALPHABETS = {
  'UTF-8': 'aeéłж太😀',
  'UTF-16': 'aeéłж太😀',
  'windows-1250': 'aełżőř',
  'windows-1251': 'абжяё',
  'windows-1252': 'aeéñø’€',
  macintosh: 'aeéñø’',
  Shift_JIS: '太郎山田ソ表',
};
const HEADINGS = { email: 'E-mail', firstName: 'First name', lastName: 'Last name', team: 'Team' };

function peopleIn(encoding) {
  const word = fc.string({ unit: fc.constantFrom(...ALPHABETS[encoding]), minLength: 1 });
  const name = fc
    .tuple(word, fc.constantFrom('', ' ', ', ', ';', '"', '|', "'"), word)
    .map((parts) => parts.join(''));
  const person = fc.record({ firstName: name, lastName: name, team: name });
  return fc
    .array(person, { minLength: 1, maxLength: 8 })
    .map((people) => people.map((each, index) => ({ ...each, email: `p${index}@example.com` })));
}

const layout = fc.record({
  order: fc.shuffledSubarray(Object.keys(HEADINGS), { minLength: 4 }),
  letterCase: fc.constantFrom('toLowerCase', 'toUpperCase', 'toString'),
  above: fc.array(fc.constantFrom([''], ['Staff list'], ['Exported', 'today'], ['', '', '', ''])),
  gap: fc.array(fc.constantFrom([''], ['', '', '', '']), { maxLength: 2 }),
});

function buildCells(people, { order, letterCase, above, gap }) {
  const header = order.map((field) => HEADINGS[field][letterCase]());
  const toRow = (person) =>
    order.map((field) => (field === 'email' ? person.email[letterCase]() : person[field]));
  return [...above, header, ...people.flatMap((person) => [...gap, toRow(person)]), ...gap];
}

function expectPeople({ rows, problems, unusedColumns }, people) {
  expect(problems).toEqual([]);
  expect(rows).toMatchObject(
    people.map(({ email, firstName, lastName }) => ({ email, firstName, lastName })),
  );
  expect(unusedColumns).toEqual([expect.stringMatching(/^team$/i)]);
}

it.each(Object.keys(ALPHABETS))(
  'reads a list in %s the same with any separator, case, line ending, title or empty rows',
  async (encoding) => {
    const dialect = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t', '|'),
      record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
      quoted: fc.boolean(),
      eof: fc.boolean(),
    });
    // Unicode is always recognised. For the others, a few random letters are too little to go by.
    const options = encoding.startsWith('UTF') ? {} : { encoding };
    await fc.assert(
      fc.asyncProperty(peopleIn(encoding), layout, dialect, async (people, laidOut, csv) => {
        const bytes = iconv.encode(stringify(buildCells(people, laidOut), csv), encoding);
        expectPeople(await readLearners(bytes, options), people);
      }),
      { numRuns: 40 },
    );
  },
);

it('reads a list the same as a workbook', () =>
  fc.assert(
    fc.asyncProperty(peopleIn('UTF-8'), layout, async (people, laidOut) => {
      expectPeople(await readLearners(await createWorkbook(buildCells(people, laidOut))), people);
    }),
    { numRuns: 3 },
  ));

async function expectResultOrRefusal(bytes) {
  const { rows, problems } = await readLearners(Buffer.from(bytes));
  expect(rows.length + problems.length).toBeGreaterThan(0);
  for (const { message } of problems) expect(message).toMatch(/^["A-Z].*\.$/s);
}

it('gives a result or a clear refusal for any bytes', () => {
  const piece = fc.constantFrom('Email', 'Name', 'a@example.com', ...',;\t|"\n\r <>@\0é');
  const almostCsv = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''));
  return fc.assert(fc.asyncProperty(fc.oneof(fc.uint8Array(), almostCsv), expectResultOrRefusal), {
    numRuns: 400,
  });
});

it('gives a result or a clear refusal for a damaged workbook', async () => {
  const workbook = await createWorkbook([['Email'], ['ana@example.com']]);
  const place = fc.nat({ max: workbook.length - 1 });
  await fc.assert(
    fc.asyncProperty(place, fc.nat({ max: 255 }), (index, byte) =>
      expectResultOrRefusal(workbook.with(index, byte)),
    ),
    { numRuns: 5 },
  );
});
