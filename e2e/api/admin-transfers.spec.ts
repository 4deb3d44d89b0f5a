import { announcing, Client, eventually, hasAccess, newEmail } from '@academy/testing';
import { createWorkbook } from '@academy/testing/workbook';
import iconv from 'iconv-lite';
import { randomUUID } from 'node:crypto';
import { imported, sendFile } from '../support/transfers';

const url = process.env.ACADEMY_URL;
const MEGABYTE = 1024 * 1024;
const apply = true;
let admin;

const refused = async (kind, file) =>
  (await sendFile(admin, `imports/${kind}`, file, { apply }).expect(422)).body;

beforeAll(async () => {
  admin = await Client.admin(url);
});

describe('an import of questions', () => {
  const savedByExcel = (...rows) =>
    iconv.encode(['Question,Option A,Option B,Answer', ...rows, ''].join('\r\n'), 'windows-1252');
  const ASKED = '¿Cuándo se enseña el presupuesto del año?';
  const ROW = `${ASKED},Antes,"Sí, después",B`;
  const QUESTION = { question: ASKED, options: ['Antes', 'Sí, después'], correctAnswer: 1 };
  const read = ({ id }) => admin.read(`/api/admin/modules/${id}`);

  it.each([
    ['CSV', savedByExcel(ROW)],
    ['GIFT', `${ASKED} {~Antes =Sí, después}`],
    ['Aiken', `${ASKED}\nA. Antes\nB. Sí, después\nANSWER: B`],
  ])('reads %s with no module', async (format, file) => {
    expect(await imported(admin, 'questions', file)).toMatchObject({
      format,
      questions: [QUESTION],
      problems: [],
      applied: false,
    });
  });

  it('previews, then adds to the quiz once', async () => {
    const module = await admin.createModule({ status: 'draft' });
    const send = (query) => imported(admin, `questions/${module.id}`, savedByExcel(ROW), query);

    expect(await send()).toMatchObject({ questions: [QUESTION], applied: false });
    expect(await read(module)).toEqual(module);

    expect(await send({ apply })).toMatchObject({ applied: true });
    expect(await send({ apply })).toMatchObject({ questions: [], skipped: [{ line: 2 }] });
    expect(await read(module)).toMatchObject({
      version: 2,
      quiz: { ...module.quiz, questions: [...module.quiz.questions, QUESTION] },
    });
  });

  it('reports a malformed row by its line, and adds no other', async () => {
    const module = await admin.createModule({ status: 'draft', quiz: null });
    const file = savedByExcel(ROW, '¿Y tú?,Antes,Sí, después,B');

    expect(await refused(`questions/${module.id}`, file)).toMatchObject({
      code: 'import_refused',
      fields: { 'line 3': expect.stringContaining('more cells than the header') },
    });
    expect(await read(module)).toEqual(module);
  });

  it('needs a module that exists', () =>
    sendFile(admin, 'imports/questions/gone', savedByExcel(ROW), { apply }).expect(404));
});

describe('an import of learners', () => {
  const found = async (search) =>
    (await admin.get('/api/admin/users').query({ search }).expect(200)).body;

  it('previews, then makes each account once, and gives access by event', async () => {
    const ana = newEmail();
    const ben = newEmail();
    const known = await Client.learner(url, { firstName: 'Kept' });
    const file = [
      'E-mail;Name;Access',
      `${ana};Ana Lee;`,
      `${ben};Ben;no`,
      `${ana.toUpperCase()};Ana again;`,
      `${known.user.email};Replaced;`,
    ].join('\n');
    const choices = { access: true, invite: false };

    const preview = await imported(admin, 'learners', file, choices);
    expect(preview).toMatchObject({
      applied: false,
      skipped: [{ line: 4 }],
      learners: [
        { email: ana, exists: false, access: true },
        { email: ben, exists: false, access: false },
        { email: known.user.email, exists: true, access: true },
      ],
    });
    expect(await found(ana)).toEqual([]);
    expect(await hasAccess(known)).toBe(false);

    const send = () => imported(admin, 'learners', file, { ...choices, apply });
    const reports = await Promise.all([send(), send()]);
    expect(reports.map(({ learners }) => learners[0].exists).sort()).toEqual([false, true]);

    await eventually(async () => {
      expect(await found(ana)).toMatchObject([
        { firstName: 'Ana', lastName: 'Lee', role: 'learner', hasAccess: true },
      ]);
      expect(await known.read('/api/auth/user')).toMatchObject({
        firstName: 'Kept',
        hasAccess: true,
      });
    });
    expect(await found(ben)).toMatchObject([{ hasAccess: false }]);
  });

  it('remembers how the columns of a workbook were matched, once that is confirmed', async () => {
    const unknown = `Vardas ${randomUUID()}`;
    const file = await createWorkbook([
      [unknown, 'Paštas'],
      ['Ana', newEmail()],
    ]);
    const columns = 'firstName,email';

    expect(await imported(admin, 'learners', file, { columns })).toMatchObject({ problems: [] });
    expect((await refused('learners', file)).message).toContain('Match the columns');

    await imported(admin, 'learners', file, { columns, apply, invite: false });
    expect(await imported(admin, 'learners', `${unknown};Paštas\nBen;${newEmail()}`)).toMatchObject(
      {
        learners: [{ firstName: 'Ben' }],
        table: { matchedBy: 'memory' },
      },
    );
  });

  it('is read in the encoding that is chosen, however that is spelt', async () => {
    const file = iconv.encode(`Name,Email\nZoë Groß,${newEmail()}`, 'macintosh');
    expect(await imported(admin, 'learners', file, { encoding: 'Mac Roman' })).toMatchObject({
      encoding: 'macintosh',
      learners: [{ firstName: 'Zoë', lastName: 'Groß' }],
    });
    const { body } = await sendFile(admin, 'imports/learners', file, { encoding: 'hex' }).expect(
      400,
    );
    expect(body.fields.encoding).toContain('windows-1250');
  });

  it('names each bad line, and makes no account', async () => {
    const email = newEmail();
    const file = `Email,Name\n${email},Ana\nnobody,Ben\n,Cara`;

    expect(await refused('learners', file)).toMatchObject({
      code: 'import_refused',
      fields: {
        'line 3': '"nobody" is not an e-mail address.',
        'line 4': 'The e-mail address is missing.',
      },
    });
    expect(await found(email)).toEqual([]);
  });
});

it.each([
  ['questions', 20],
  ['learners', 20],
  ['course', 50 * 1024],
])('refuses %s of more than %d MB before reading any', async (kind, megabytes) => {
  const { body } = await sendFile(admin, `imports/${kind}`, 'The start')
    .set(announcing(megabytes * MEGABYTE + 1))
    .expect(413);
  expect(body.fields).toEqual({ body: `Must be at most ${megabytes} MB` });
});
