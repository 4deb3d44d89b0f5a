import { createWorkbook } from '@academy/testing/workbook';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { randomBytes } from 'node:crypto';
import { readLearners } from './read-learners';

const read = (file, options, remembered) => readLearners(Buffer.from(file), options, remembered);
const ANA = { email: 'ana@example.com', firstName: 'Ana María', lastName: 'Lee', access: false };

async function expectAna(file, options) {
  expect(await read(file, options)).toMatchObject({ rows: [ANA], problems: [] });
}

it.each([
  'Email,First name,Last name\nana@example.com,Ana María,Lee',
  'Staff list\n\nSURNAME;Given Name;Team;E-Mail Address\nLee;Ana María;Sales; Ana@Example.com \n;;;',
  'Emails\nName,Email\nAna María Lee,ana@example.com',
  '"Q3" list, as of today\n"First\nname",Last name*,Email (required)\nAna María,Lee,ana@example.com',
  'Name\tEmail\nAna María Lee\tmailto:ana@example.com',
  'Full name,Email\n"Lee, Ana María",Ana Lee <ana@example.com>',
  'Email\nAna María Lee <ana@example.com>',
  'Name,Email\nAna\u00a0María\u00a0Lee,ana@example.com\u00a0',
  'Name,Email\nAna María Lee,\u200eana@example.com\u200b',
  '```csv\nName,Email\nAna María Lee,ana@example.com\n```\n',
  'ID,First name,Last name,Email,Verified,Role,Access\n7,Ana María,Lee,ana@example.com,no,admin,preview',
  'Name,Surname,Email\nAna María,Lee,ana@example.com',
  'Name,Surname,Email\n"Ana\n María",Lee,ana@example.com',
  'Name,Surname,Email\nAna María Lee,Lee,ana@example.com',
  'First name,Name,Email\nAna María,Ana María Lee,ana@example.com',
  'Name,Email\nName,Email\nAna María Lee,ana@example.com',
  'Name,Where to write\nAna María Lee,ana@example.com',
])('reads a list as people type it: %j', (file) => expectAna(file));

it.each([
  [
    'Google Workspace',
    'First Name [Required],Last Name [Required],Email Address [Required],Password [Required],New Primary Email [UPLOAD ONLY],Recovery Email,Manager Email',
    'Ana María,Lee,ana@example.com,****,,home@example.com,boss@example.com',
  ],
  [
    'Google Contacts',
    'First Name,Middle Name,Last Name,Phonetic First Name,Organization Name,E-mail 1 - Label,E-mail 1 - Value,E-mail 2 - Label,E-mail 2 - Value',
    'Ana María,,Lee,,Bakery,* Work,ana@example.com ::: old@example.com,Home,home@example.com',
  ],
  [
    'the older Google Contacts',
    'Name,Given Name,Additional Name,Family Name,E-mail 1 - Type,E-mail 1 - Value',
    'Ana María Lee,Ana María,,Lee,* Work,ana@example.com',
  ],
  [
    'Microsoft 365',
    'Alternate email address,Display name,First name,Last name,Proxy addresses,User principal name',
    'home@example.com,Ana (Sales),Ana María,Lee,SMTP:ana@example.com,ana@example.com',
  ],
  [
    'Microsoft Entra',
    'userPrincipalName,displayName,surname,mail,givenName,id',
    'alee@tenant.example,Ana (Sales),Lee,ana@example.com,Ana María,7',
  ],
  [
    "Entra's template",
    'version:v1.0\nName [displayName] Required,User name [userPrincipalName] Required,First name [givenName],Last name [surname]',
    'Ana (Sales),ana@example.com,Ana María,Lee',
  ],
  [
    'Outlook',
    'First Name,Middle Name,Last Name,E-mail Address,E-mail Type,E-mail Display Name,E-mail 2 Address',
    'Ana María,,Lee,ana@example.com,SMTP,Ana (ana@example.com),home@example.com',
  ],
  [
    'Mailchimp',
    'Email Address,First Name,Last Name,Address,MEMBER_RATING,OPTIN_TIME',
    'ana@example.com,Ana María,Lee,1 High St,2,2026-01-01 09:00:00',
  ],
  [
    'Thinkific',
    'First Name,Last Name,ID,Amount spent,Date created,Email,Enrollments,Last sign in',
    'Ana María,Lee,7,89.00,2026-01-01,ana@example.com,1,2026-02-01',
  ],
  [
    "Thinkific's template",
    'Student_email,Student_first_name,Student_last_name',
    'ana@example.com,Ana María,Lee',
  ],
  ['Teachable', 'userid,email,fullname,joined_at', '7,ana@example.com,Ana María Lee,2026-01-01'],
  ['Moodle', 'username,firstname,lastname,email', 'a@school.example,Ana María,Lee,ana@example.com'],
])('reads the export of %s', (_, header, row) => expectAna(`${header}\n${row}`));

it.each([
  'Vorname;Name;E-Mail',
  'Vorname;Nachname;E-Mail-Adresse',
  'Prénom;Nom;Courriel',
  'PRENOM;NOM;Adresse e-mail',
  'Nombre;Apellidos;Correo electrónico',
  'Nome;Cognome;Indirizzo e-mail',
  'Nome;Sobrenome;E-mail',
  'Voornaam;Achternaam;E-mailadres',
  'Imię;Nazwisko;Adres e-mail',
  'Jméno;Příjmení;E-mail',
  'Förnamn;Efternamn;E-post',
  'Имя;Фамилия;Электронная почта',
])('reads the headings %s', (header) => expectAna(`${header}\nAna María;Lee;ana@example.com`));

it.each([
  ['Achternaam;Tussenvoegsel;Voornaam', 'Berg;van der;Ana', 'van der Berg'],
  ['Nombre;Primer apellido;Segundo apellido', 'Ana;García;López', 'García López'],
  ['Cognome e nome', 'Rossi Ana', 'Rossi'],
])('puts a last name together from %s', async (header, row, lastName) => {
  const { rows } = await read(`${header};Email\n${row};ana@example.com`);
  expect(rows).toMatchObject([{ firstName: 'Ana', lastName }]);
});

it.each([
  'ana@example.com\nben@example.com',
  'Email\nana@example.com\u200b\nben@example.com',
  'Who is coming\n\nana@example.com\nben@example.com',
  'ana@example.com; ben@example.com;',
  'Name,Email\n,ana@example.com\nben@example.com,ben@example.com',
])('needs only addresses: %j', async (file) => {
  expect(await read(file)).toMatchObject({
    problems: [],
    rows: [
      { email: 'ana@example.com', firstName: '', lastName: null },
      { email: 'ben@example.com', firstName: '', lastName: null },
    ],
  });
});

it('leaves out the contacts of an address book that have no address', async () => {
  const file = 'Name,E-mail 1 - Value,Phone\nPlumber,,555\nAna María Lee,ana@example.com,';
  expect(await read(file)).toMatchObject({ rows: [ANA], problems: [], skipped: [{ line: 2 }] });
});

it('names the columns that it does not use', async () => {
  const file = 'Email,Name,% Completed,Started at,,\nana@example.com,Ana,80,2026-01-01,,paid';
  expect((await read(file)).unusedColumns).toEqual(['% Completed', 'Started at', 'Column F']);
});

it('names an entry that sorting has put above the headings', async () => {
  const { skipped } = await read('ben@example.com,Ben\nEmail,Name\nzoe@example.com,Zoe');
  expect(skipped).toEqual([{ line: 1, message: 'This line is above the headings.' }]);
});

describe('columns that it does not know', () => {
  const FILE = 'Team list\nVardas;Pavardė;Paštas\nAna María;Lee;ana@example.com';
  const columns = 'firstName,lastName,email';

  it('are shown with their values, and must be matched', async () => {
    expect(await read(FILE)).toMatchObject({
      rows: [],
      problems: [{ line: null, message: expect.stringContaining('Match the columns') }],
      table: {
        headerLine: 2,
        needsMatch: true,
        columns: [
          { name: 'Vardas', samples: ['Ana María'], field: null },
          { name: 'Pavardė', samples: ['Lee'], field: null },
          { name: 'Paštas', samples: ['ana@example.com'], field: 'email' },
        ],
      },
    });
  });

  it('are read as they were matched, also in a later file', async () => {
    const { rows, newMatch } = await read(FILE, { columns });
    expect(rows).toMatchObject([ANA]);

    const later = 'VARDAS,PAVARDE,PASTAS\nAna María,Lee,ana@example.com';
    expect(await read(later, {}, new Map([[newMatch.key, newMatch.fields]]))).toMatchObject({
      rows: [ANA],
      table: { matchedBy: 'memory' },
    });
  });

  it('can have no headings', async () => {
    const file = 'Ana María;Lee;ana@example.com';
    expect((await read(file)).table).toMatchObject({ headerLine: 0, needsMatch: true });
    await expectAna(file, { columns });
  });

  it('cannot be matched to a field that does not exist', () =>
    expect(read(FILE, { columns: 'role' })).rejects.toMatchObject({ statusCode: 400 }));
});

describe('the same list', () => {
  const LISTS = {
    'windows-1250': ['Łukasz Żółć', 'Małgorzata Wiśniewska', 'Paweł Dąbrowski', 'Jiří Dvořák'],
    'windows-1251': ['Иван Петров', 'Мария Иванова', 'Сергей Смирнов', 'Юлия Попова'],
    'windows-1252': ['François Lefèvre', 'Søren Kjær', 'Zoë O’Neil', 'João Gonçalves'],
    Shift_JIS: ['太郎 山田', '花子 佐藤', 'さくら 高橋', '美咲 伊藤'],
    macintosh: ['François Lefèvre', 'Jürgen Groß', 'José Muñoz', 'João Gonçalves'],
  };
  const buildCells = (names) => [
    ['Name', 'Email'],
    ...names.map((name, index) => [name, `person${index}@example.com`]),
  ];
  const savedIn = (encoding) => iconv.encode(buildCells(LISTS[encoding]).join('\r\n'), encoding);
  const namesIn = ({ rows }) => rows.map(({ firstName, lastName }) => `${firstName} ${lastName}`);

  it.each(['windows-1250', 'windows-1251', 'windows-1252', 'Shift_JIS'])(
    'gives the same names in %s, which the preview names',
    async (encoding) => {
      const list = await read(savedIn(encoding));
      expect([list.encoding, namesIn(list)]).toEqual([encoding, LISTS[encoding]]);
    },
  );

  it('gives the same names in Mac Roman, once that is chosen', async () => {
    const list = await read(savedIn('macintosh'), { encoding: 'macintosh' });
    expect(namesIn(list)).toEqual(LISTS.macintosh);
    expect(list.encodingSample).toEqual(expect.arrayContaining(['François', 'Groß']));
  });

  it('is refused in an encoding that loses its letters', async () => {
    const { problems } = await read(savedIn('windows-1250'), { encoding: 'UTF-8' });
    expect(problems[0]).toEqual({ line: 2, message: expect.stringContaining('another encoding') });
  });

  it('gives the same names as a workbook, from the sheet that has them', async () => {
    const names = Object.values(LISTS).flat();
    const workbook = await createWorkbook(
      { name: 'Read me', rows: [['Ask the office before you change this.']] },
      { name: 'Old', rows: buildCells(['Gone Away']), hidden: true },
      { name: 'Staff', rows: [['Staff list'], [], ...buildCells(names)] },
      { name: 'Guests', rows: buildCells(['A Guest']) },
    );
    const list = await read(workbook);
    expect(namesIn(list)).toEqual(names);
    expect(list).toMatchObject({ encoding: null, table: { sheet: 'Staff', headerLine: 3 } });
    expect(list.skipped.map(({ message }) => message)).toEqual([
      'The sheet "Read me" is not read.',
      'The sheet "Guests" is not read.',
    ]);
    expect(namesIn(await read(workbook, { sheet: 'Guests' }))).toEqual(['A Guest']);
  });
});

it('reads a workbook that has a chart sheet, and a colour in its very last row', async () => {
  const rows = [
    ['Name', 'Email'],
    ['Ana María Lee', 'ana@example.com'],
  ];
  const files = unzipSync(await createWorkbook({ name: 'Chart', rows: [] }, rows));
  const edit = (path, from, to) => {
    expect(strFromU8(files[path])).toContain(from);
    files[path] = strToU8(strFromU8(files[path]).replace(from, to));
  };
  edit('xl/_rels/workbook.xml.rels', 'relationships/worksheet', 'relationships/chartsheet');
  edit(
    'xl/worksheets/sheet2.xml',
    '</sheetData>',
    '<row r="1048576"><c r="Z1048576" s="0"/></row>$&',
  );
  await expectAna(zipSync(files));
});

it('refuses a workbook that unpacks to far too much, without unpacking it', async () => {
  const workbook = Buffer.from(zipSync({ 'xl/workbook.xml': randomBytes(200_000) }));
  const unpackedSizeAt = workbook.lastIndexOf('PK\x01\x02') + 24;
  workbook.writeUInt32LE(160 * 1024 * 1024, unpackedSizeAt);
  expect((await read(workbook)).problems[0].message).toContain('too large');
});

it('ignores any number of empty rows at the end', async () => {
  const file = `Email;Name\na@example.com;A${'\n;'.repeat(300_000)}`;
  expect(await read(file)).toMatchObject({ rows: [{ firstName: 'A' }], problems: [] });
});

it('does not repeat a cell that is far too long', async () => {
  expect((await read(`Email,Name\n${'<'.repeat(501)},A`)).problems).toEqual([
    { line: 2, message: 'A cell has more than 500 characters.' },
  ]);
});

it("lets a row's access win over the import's", async () => {
  const file = 'Email,Name,Access\na@example.com,A,No\nb@example.com,B,\nc@example.com,C,TRUE';
  const { rows } = await read(file, { access: true });
  expect(rows.map(({ access }) => access)).toEqual([false, true, true]);
});

it('reports each bad row by its line, and skips a repeat', async () => {
  const { problems, skipped } = await read(
    'Email,Name,Access\na@example.com,A\nA@example.com,A\nnobody,B\nc@example.com,Lee, Ana,no\nd@example.com,D,maybe\n,E\na@example.com,A,yes\nf@example.com,"F\nG H"',
  );
  expect(skipped).toEqual([{ line: 3, message: 'Line 2 has the same address.' }]);
  expect(problems).toEqual([
    { line: 4, message: '"nobody" is not an e-mail address.' },
    { line: 5, message: expect.stringContaining('more cells than the header') },
    { line: 6, message: 'Access is "maybe". Write yes or no.' },
    { line: 7, message: 'The e-mail address is missing.' },
    { line: 8, message: 'Line 2 has the same address, with other access.' },
  ]);
});

it('takes 50,000 learners, and no more', async () => {
  const addresses = Array.from({ length: 50_001 }, (_, index) => `p${index}@example.com`);
  expect((await read(addresses.slice(1).join('\n'))).rows).toHaveLength(50_000);
  expect((await read(addresses.join('\n'))).problems).toEqual([
    { line: null, message: 'The file has more than 50,000 learners. Import it in parts.' },
  ]);
});

it.each([
  ['Name,Team\nAna,Sales', 'No column is matched to Email'],
  ['Email,Name,E-mail\na@example.com,A,b@example.com', '"Email" and "E-mail" are each matched'],
  ['Email,Name', 'no learners'],
  [',,\n,,\n', 'The file is empty'],
  [`Email${'\na'.repeat(250_000)}`, 'more than 250,000 lines'],
  [`Email\n${'a,'.repeat(1001)}`, 'more than 1000 columns'],
  [`Email\n${'a'.repeat(1_000_001)}`, 'more than a million characters'],
  ['PK\x03\x04 and then nothing', 'is not an .xlsx workbook'],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'has a password, or is in an old format'],
  [Buffer.from('89504e470d0a1a0a0000', 'hex'), 'This is not text'],
])('names the cause for a file that it cannot take (%#)', async (file, cause) => {
  expect((await read(file)).problems).toMatchObject([{ message: expect.stringContaining(cause) }]);
});

it.each([
  '"Lee, Ana María" <ana@example.com>',
  'Name (Last),Name (First),Email\nLee,Ana María,ana@example.com',
  'Nombre;Apellido 1;Apellido 2;Email\nAna María;Lee;;ana@example.com',
  '氏名,メールアドレス\nLee Ana María,ana@example.com',
  'Display name,User principal name\nAna María Lee,ana_example.com#EXT#@firm.onmicrosoft.com',
])('finds the name and the address in %j', (file) => expectAna(file));

it.each([
  'ana@example.com ben@example.com',
  '- ana@example.com\n- ben@example.com',
  '1. ana@example.com\n2. ben@example.com',
  'Lee, Ana <ana@example.com>; Li, Ben <ben@example.com>',
  '"Ana Lee" <ana@example.com>,\n"ben@example.com" <ben@example.com>',
  'learners.2026.csv\nana@example.com\nben@example.com',
])('reads the addresses pasted as %j', async (file) => {
  expect(await read(file)).toMatchObject({
    rows: [{ email: 'ana@example.com' }, { email: 'ben@example.com' }],
    problems: [],
    skipped: [],
  });
});

it.each(['ana.example.com', 'ana @example.com'])('does not take %j for a heading', async (slip) => {
  const { problems } = await read(`${slip}\nben@example.com`);
  expect(problems).toEqual([{ line: 1, message: `"${slip}" is not an e-mail address.` }]);
});

it('loses no row to an open quotation mark in a file whose other quotes are text', async () => {
  const { problems } = await read(
    'Name,Email\nBo "B" Li,bo@example.com\n"Cy Do,cy@example.com\n"Di Do",di@example.com',
  );
  expect(problems).toEqual([{ line: 3, message: expect.stringContaining('not closed') }]);
});

it.each(['#N/A,#REF!', '-,n/a', 'ana@example.com,.'])('takes %s for no name', async (cells) => {
  const { rows } = await read(`First name,Last name,Email\n${cells},ana@example.com`);
  expect(rows).toMatchObject([{ firstName: '', lastName: null }]);
});

it('passes over a sheet of instructions that names the headings', async () => {
  const list = [
    ['Name', 'Email'],
    ['Ana María Lee', 'ana@example.com'],
  ];
  await expectAna(await createWorkbook([['Email', 'Type the address here']], list));
});
