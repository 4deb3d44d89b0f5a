import { Client, sampleSections } from '@academy/testing';

const url = process.env.ACADEMY_URL;
let admin, learner;
const listed = async (id, by = learner) =>
  (await by.read('/api/modules')).find((module) => module.id === id);

beforeAll(async () => {
  [admin, learner] = [await Client.admin(url), await Client.learner(url)];
});

describe('a learner', () => {
  it('gets the shipped course, with its preview open and the rest locked', async () => {
    expect(await listed('how-ai-works')).toMatchObject({ preview: true, locked: false });
    expect(await listed('choosing-your-first-project')).toMatchObject({
      preview: false,
      locked: true,
    });
    expect((await learner.read('/api/modules/how-ai-works')).content.sections[0].content).toContain(
      'bakery',
    );
  });

  it('sees real positions and the real count, whatever numbers were typed', async () => {
    const late = await admin.createModule({ moduleNumber: 900, totalModules: 2 });
    const early = await admin.createModule({ moduleNumber: 800, totalModules: 2 });
    const modules = await learner.read('/api/modules');

    expect(modules.map(({ moduleNumber, totalModules }) => [moduleNumber, totalModules])).toEqual(
      modules.map((_, index) => [index + 1, modules.length]),
    );
    const ids = modules.map(({ id }) => id);
    expect(ids.indexOf(early.id)).toBeLessThan(ids.indexOf(late.id));
  });

  it('gets outlines in the list, lesson text in the module, and questions in neither', async () => {
    const { id } = await admin.createModule({ videoUrl: 'https://video.example.com/a.mp4' });
    const summary = await listed(id);
    const module = await learner.read(`/api/modules/${id}`);

    expect(summary.content.sections[0]).toEqual({
      id: 'a',
      title: 'Section A',
      estimatedMinutes: 5,
    });
    expect(summary.hasVideo).toBe(true);
    expect(JSON.stringify(summary)).not.toContain('video.example.com');
    expect(module).toMatchObject({
      videoUrl: 'https://video.example.com/a.mp4',
      video: { url: 'https://video.example.com/a.mp4' },
    });
    expect(module.content.sections[0].content).toBe('Lesson text of a.');
    for (const { quiz } of [summary, module])
      expect(quiz).toEqual({ passingScore: 70, timeLimit: 15, questionCount: 4 });
  });

  it('gets nothing of a locked module, by any call', async () => {
    const { id: moduleId } = await admin.createModule();
    await learner.read(`/api/modules/${moduleId}`);
    await learner.complete(moduleId, 'a', 'b', 'c', 'd');
    const attempt = await learner.startQuiz(moduleId);
    await admin.editModule(moduleId, { preview: false });
    // A report waits until `progress` has this version.
    await admin.complete(moduleId, 'a');

    for (const call of [
      learner.get(`/api/modules/${moduleId}`),
      learner.post('/api/progress', { moduleId, sectionIds: ['a'] }),
      learner.post('/api/study-time', { moduleId, seconds: 1 }),
      learner.post(`/api/modules/${moduleId}/quiz-attempts`),
      learner.get(`/api/modules/${moduleId}/quiz-attempts/latest`),
      learner.get(`/api/quiz-attempts/${attempt.id}`),
      learner.put(`/api/quiz-attempts/${attempt.id}/answers/q0`, { option: 0 }),
    ]) {
      expect((await call.expect(403)).body.code).toBe('access_required');
    }
    expect(await listed(moduleId, admin)).toMatchObject({ locked: false });
    expect((await learner.progress(moduleId)).sectionIds).toHaveLength(4);
  });
});

describe('an admin', () => {
  it("creates a module from the back office's form, which has no ids for sections", async () => {
    const response = await admin
      .post('/api/admin/modules', {
        title: 'From the form',
        description: '',
        category: 'Customer Acquisition',
        difficulty: 'Beginner',
        estimatedMinutes: 30,
        moduleNumber: 50,
        totalModules: 5,
        imageUrl: '',
        content: { sections: [{ title: 'Introduction', content: '', estimatedMinutes: 10 }] },
        quiz: {
          passingScore: 70,
          timeLimit: 15,
          questions: [
            { id: 1, question: 'Yes?', options: ['Yes', 'No'], correctAnswer: 0, explanation: '' },
          ],
        },
      })
      .expect(201);

    expect(response.body).toMatchObject({
      status: 'published',
      imageUrl: null,
      content: { sections: [{ id: expect.any(String) }] },
      quiz: { questions: [{ id: '1', correctAnswer: 0 }] },
    });
    expect(await admin.read(`/api/admin/modules/${response.body.id}`)).toEqual(response.body);
  });

  it('can put back what it read, unchanged', async () => {
    const module = await admin.read('/api/admin/modules/how-ai-works');
    expect(await admin.editModule(module.id, module)).toEqual(module);
  });

  it('edits a live module, and learners have the edit at once', async () => {
    const { id, quiz } = await admin.createModule();
    await learner.read(`/api/modules/${id}`);

    expect(await admin.editModule(id, { content: sampleSections('a', 'z') })).toMatchObject({
      version: 2,
      quiz,
    });
    expect((await learner.read(`/api/modules/${id}`)).content).toEqual(sampleSections('a', 'z'));
  });

  it('lets one of several edits from the same version through', async () => {
    const { id, version } = await admin.createModule();
    const edits = ['One', 'Two', 'Three'].map((title) =>
      admin.put(`/api/admin/modules/${id}`, { title, version }),
    );
    const responses = await Promise.all(edits);

    expect(responses.map(({ body }) => body.code).sort()).toEqual([
      'stale_version',
      'stale_version',
      undefined,
    ]);
    expect(await admin.read(`/api/admin/modules/${id}`)).toEqual(
      responses.find(({ ok }) => ok).body,
    );
  });

  it('keeps a draft from learners until it is published', async () => {
    const { id } = await admin.createModule({ status: 'draft' });
    await admin.editModule(id, { title: 'Still a draft' });
    expect(await listed(id)).toBeUndefined();
    await learner.get(`/api/modules/${id}`).expect(404);
    expect(await admin.read('/api/admin/modules')).toContainEqual(
      expect.objectContaining({ id, status: 'draft' }),
    );

    await admin.editModule(id, { status: 'published' });
    expect((await learner.complete(id, 'a')).progressPercentage).toBe(20);
  });

  it('deletes a module', async () => {
    const { id } = await admin.createModule();
    await learner.complete(id, 'a');

    await admin.delete(`/api/admin/modules/${id}`).expect(204);
    await learner.get(`/api/modules/${id}`).expect(404);
    await admin.put(`/api/admin/modules/${id}`, { title: 'Back' }).expect(404);
    expect(await learner.progress(id)).toBeUndefined();
  });

  it('stores text as text', async () => {
    const title = `'); drop table modules; -- <script>"\\u0000" $1 王小明 🎓`;
    const { id } = await admin.createModule({ title });
    expect((await learner.read(`/api/modules/${id}`)).title).toBe(title);
    expect((await learner.complete(id, 'a')).sectionIds).toEqual(['a']);
  });
});

it("keeps the address of a video's embed code, and refuses a page that cannot play", async () => {
  const videoUrl = '<iframe src="//player.vimeo.com/video/1?a=1&amp;h=ab"></iframe>';
  const module = await admin.createModule({ status: 'draft', videoUrl });
  expect(module.videoUrl).toBe('https://player.vimeo.com/video/1?a=1&h=ab');

  for (const videoUrl of ['tiktok.com/@acme/video/1', '<iframe src="https://acme.example/1">']) {
    const { body } = await admin.put(`/api/admin/modules/${module.id}`, { videoUrl }).expect(400);
    expect(body.fields).toEqual({ videoUrl: expect.stringContaining('Paste a link from YouTube') });
  }
});
