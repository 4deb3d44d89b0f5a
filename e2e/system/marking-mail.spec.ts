import { Client, sampleSections } from '@academy/testing';
import { academyWithClock } from '../support/academy-with-clock';
import { handIn, withHomework } from '../support/homework';

const academy = academyWithClock();

it('tells the learner of each verdict, with a link and without the comments', async () => {
  const admin = await Client.admin(academy.url);
  const content = withHomework(sampleSections('a'));
  const module = await admin.createModule({ content, preview: true });
  const learner = await Client.learner(academy.url);

  for (const [passed, subject] of [
    [false, /^Your work was returned: Price a loaf$/],
    [true, /^You passed: Price a loaf$/],
  ]) {
    const work = `/api/modules/${module.id}/sections/a/work`;
    const { id } = await handIn(learner, work, { plan: 'Secret plan' });
    await admin
      .post(`/api/admin/submissions/${id}/review`, { passed, comment: 'Secret note' })
      .expect(200);

    const { text } = await academy.awaitMail(learner.user.email, subject);
    expect(decodeURIComponent(text)).toContain(`/module/${module.id}?section=a#exercise`);
    expect(text).not.toContain('Secret');
  }
});
