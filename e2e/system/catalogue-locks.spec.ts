import { Client, eventually, readBody } from '@academy/testing';
import { randomBytes } from 'node:crypto';
import { academyWithClock } from '../support/academy-with-clock';
import { sendFile } from '../support/transfers';

// The embedded database never has two transactions open.
(process.env.TEST_DATABASE_URL ? describe : describe.skip)('overlapping edits', () => {
  const academy = academyWithClock();
  let admin;

  beforeAll(async () => {
    admin = await Client.admin(academy.url);
  });

  const createDraft = () =>
    readBody(admin.post('/api/admin/courses', { title: 'Bread', status: 'draft' }));
  const upload = async (purpose, name, bytes) =>
    (await readBody(sendFile(admin, 'uploads', bytes, { purpose, name }))).url;
  const aTemplate = async (fields) => ({
    title: 'Plan',
    description: 'For the bakery.',
    fileUrl: await upload('template', 'plan.txt', randomBytes(8).toString('hex')),
    ...fields,
  });

  /** Holds the requests up, in their order, behind the lock on files. Gives their statuses. */
  async function overlap(...requests) {
    const blocker = await academy.connect();
    await blocker.query("begin; select pg_advisory_xact_lock(hashtext('catalogue.claim-file'))");
    const statuses = [];
    try {
      for (const request of requests) {
        statuses.push(request.then(({ status }) => status));
        await eventually(async () =>
          expect(
            await academy.query(
              "select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'",
            ),
          ).toHaveLength(statuses.length),
        );
      }
    } finally {
      await blocker.query('commit');
      blocker.release();
    }
    return Promise.all(statuses);
  }

  it('move a module that has a video while its template gets a new file', async () => {
    const [from, to] = [await createDraft(), await createDraft()];
    const video = Buffer.concat([Buffer.from('\0\0\0\x18ftypmp42'), randomBytes(64)]);
    const videoUrl = await upload('video', 'talk.mp4', video);
    const module = await admin.createModule({ courseId: from.id, videoUrl });
    const inModule = { moduleId: module.id };
    const { id } = await readBody(
      admin.post('/api/admin/templates', await aTemplate({ ...inModule, courseId: from.id })),
    );

    const statuses = await overlap(
      admin.put(`/api/admin/modules/${module.id}`, { ...module, courseId: to.id }),
      admin.put(`/api/admin/templates/${id}`, await aTemplate(inModule)),
    );

    expect(statuses).toEqual([200, 200]);
    await admin.delete(`/api/admin/modules/${module.id}`).expect(204);
    const { templates } = await admin.read(`/api/admin/resources?courseId=${to.id}`);
    expect(templates).toMatchObject([{ id }]);
  });

  it('leave no template behind in a draft that is being deleted', async () => {
    const { id: courseId } = await createDraft();

    const statuses = await overlap(
      admin.post('/api/admin/templates', await aTemplate({ courseId })),
      admin.delete(`/api/admin/courses/${courseId}`),
    );

    expect(statuses).toEqual([201, 204]);
    expect(
      await academy.query(`select from catalogue.resources where course_id = '${courseId}'`),
    ).toEqual([]);
  });
});
