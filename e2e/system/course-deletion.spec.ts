import { Client, readBody } from '@academy/testing';
import { randomBytes } from 'node:crypto';
import { academyWithClock } from '../support/academy-with-clock';
import { sendFile } from '../support/transfers';

const academy = academyWithClock();
let admin;

beforeAll(async () => {
  admin = await Client.admin(academy.url);
});

const listOwners = async () =>
  (await academy.query('select owner from catalogue.files order by owner')).map(
    ({ owner }) => owner,
  );

async function upload(purpose, name, header) {
  const bytes = Buffer.concat([Buffer.from(header), Buffer.from(randomBytes(8).toString('hex'))]);
  return (await readBody(sendFile(admin, 'uploads', bytes, { purpose, name }))).url;
}

/** A draft with two videos and two templates, of which one each has been deleted. */
async function createDraft() {
  const draft = { title: 'Bread', status: 'draft' };
  const { id: courseId } = await readBody(admin.post('/api/admin/courses', draft));
  for (const isDeleted of [true, false]) {
    const videoUrl = await upload('video', 'talk.mp4', '\0\0\0\x18ftypmp42');
    const module = await admin.createModule({ courseId, videoUrl });
    const fileUrl = await upload('template', 'plan.txt', 'Plan');
    const template = await readBody(
      admin.post('/api/admin/templates', {
        courseId,
        title: 'Plan',
        description: 'Ours.',
        fileUrl,
      }),
    );
    if (!isDeleted) continue;
    await admin.delete(`/api/admin/modules/${module.id}`).expect(204);
    await admin.delete(`/api/admin/templates/${template.id}`).expect(204);
  }
  return courseId;
}

it("deletes a draft's files, those of its deleted items too, and no other course's", async () => {
  await createDraft();
  const before = await listOwners();
  const courseId = await createDraft();
  expect(await listOwners()).toHaveLength(before.length + 4);

  await admin.delete(`/api/admin/courses/${courseId}`).expect(204);
  expect(await listOwners()).toEqual(before);
});
