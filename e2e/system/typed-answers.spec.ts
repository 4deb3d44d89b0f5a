import { Client, eventually, questionsOfEachType, sampleSection } from '@academy/testing';
import { academyWithClock } from '../support/academy-with-clock';
import { takeQuizWith, wrongAnswer } from '../support/question-answers';

const academy = academyWithClock();

async function findTablesWith(text) {
  const tables = await academy.query(
    `select schemaname || '.' || tablename as name from pg_tables
     where schemaname not in ('pg_catalog', 'information_schema')`,
  );
  const found = [];
  for (const { name } of tables) {
    const rows = await academy.query(`select from ${name} as each where each::text like $1`, [
      `%${text}%`,
    ]);
    if (rows.length > 0) found.push(name);
  }
  return found;
}

it('keeps what a learner types in one table, gives it to them, and erases it with them', async () => {
  const [admin, learner] = [await Client.admin(academy.url), await Client.learner(academy.url)];
  const questions = questionsOfEachType();
  const quickQuestions = [{ ...questions[2], id: 'quick' }];
  const { id: moduleId } = await admin.createModule({
    content: { sections: [{ ...sampleSection('a'), quickQuestions }] },
    quiz: { questions },
  });
  const typed = wrongAnswer({ type: 'text' });
  await learner.post(`/api/modules/${moduleId}/quick-questions/quick/answers`, typed).expect(200);
  await learner
    .post('/api/review/answers', { moduleId, questionId: 'quick', ...typed })
    .expect(200);
  await learner.complete(moduleId, 'a');
  await takeQuizWith(learner, moduleId, wrongAnswer);
  await eventually(async () => expect(await academy.backlog()).toBe(0));

  for (const text of ['Zofia', '98765.25']) {
    expect(await findTablesWith(text)).toEqual(['progress.typed_answers']);
    expect(JSON.stringify(await learner.read('/api/profile/data'))).toContain(text);
  }

  await admin.delete(`/api/admin/users/${learner.user.id}`).expect(204);
  await eventually(async () =>
    expect(await academy.query('select from progress.typed_answers')).toEqual([]),
  );
});
