import { Client, readBody } from '@academy/testing';
import { academyWithClock } from '../support/academy-with-clock';

const academy = academyWithClock();

it('keeps 2,000 notes for a learner, and takes another once one is deleted', async () => {
  const learner = await Client.learner(academy.url);
  const add = (text) => learner.post('/api/modules/counting/sections/a/notes', { text });
  // So many requests would take half a minute.
  await academy.query(
    `insert into progress.notes
       (id, learner_id, course_id, module_id, section_id, text, version, created_at)
     select gen_random_uuid(), $1, 'main', 'counting', 'a', n::text, 1, now()
     from generate_series(1, 1999) n`,
    [learner.user.id],
  );
  const last = await readBody(add('The last'));

  expect((await add('More').expect(409)).body.code).toBe('too_many_records');
  await learner.delete(`/api/notes/${last.id}`).expect(204);
  await add('More').expect(201);
});
