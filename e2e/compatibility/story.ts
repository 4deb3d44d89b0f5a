import { DAY, MINUTE } from '@academy/platform';
import {
  ask,
  assessmentAnswers,
  readBody,
  buy,
  Client,
  Integrator,
  sampleSections,
  tokenIn,
} from '@academy/testing';
import { stallRelay } from '../support/in-flight';
import * as sample from '../support/sample-bodies';
import { awaitNoMail } from './academy';

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

/** Fills a new academy with sample people and what they did. Returns their credentials and ids. */
export async function story({ url, clock, pool, caughtUp }) {
  // Nothing shares a moment, so that no order in an answer rests on a tie.
  const step = async (work) => {
    const result = await work();
    await caughtUp();
    clock.advance(MINUTE);
    return result;
  };
  const person = (lastName, timeZone = 'UTC') => {
    const email = `${lastName.toLowerCase()}@example.com`;
    return step(() => Client.learner(url, { email, firstName: 'Sample', lastName, timeZone }));
  };

  const admin = await step(() => Client.admin(url));
  const graduate = await person('Graduate', 'Asia/Tokyo');
  const beginner = await person('Beginner');
  const leaver = await person('Leaver');
  const { apiKey } = await step(() => Integrator.create(admin, ['events:read', 'learners:read']));
  const picture = await step(() =>
    readBody(
      admin
        .post('/api/admin/uploads?purpose=artwork&name=pixel.png')
        .type('application/octet-stream')
        .send(PIXEL),
    ),
  );
  const draft = { title: 'Lifting anvils', status: 'draft', content: sampleSections('a') };
  const { id: draftId } = await step(() => admin.createModule({ ...draft, imageUrl: picture.url }));
  await step(() => readBody(admin.post('/api/admin/coupons', { code: 'SAMPLE', percentOff: 10 })));

  const order = await step(() => buy(graduate, { couponCode: 'SAMPLE' }));
  await step(() => readBody(graduate.post('/api/skill-assessment', assessmentAnswers(1, 2))));
  await step(() => graduate.complete('counting', 'a', 'b'));
  await step(() => graduate.takeQuiz('counting', 1));
  clock.advance(DAY);
  const attempt = await step(() => graduate.takeQuiz('counting'));
  await step(() => graduate.complete('weighing', 'a'));
  await step(() => ask(graduate, 'How do I count an anvil?'));
  await step(() => readBody(graduate.post('/api/roi-calculations', sample.roiRecord())));
  const certificate = await graduate.read('/api/certificate');
  const { text: badge } = await graduate.get('/api/certificate/credential').expect(200);
  const { kid } = JSON.parse(Buffer.from(badge.split('.')[0], 'base64url'));

  const refunded = await step(() => buy(leaver));
  await step(() => readBody(admin.post(`/api/admin/orders/${refunded.orderId}/refund`)));
  await step(() => readBody(admin.delete(`/api/admin/users/${leaver.user.id}`)));

  // Certificates keep the title that the course had when they were issued.
  await step(() =>
    readBody(admin.put('/api/admin/offer', { name: 'Anvils for Owners', price: 120 })),
  );

  const manager = await person('Manager');
  const member = await person('Member');
  const team = await step(() => buy(manager, { seats: 3 }));
  const { link } = await step(() =>
    readBody(manager.put(`/api/teams/${team.orderId}/seats/2/invitation`, {})),
  );
  await step(() => readBody(member.post('/api/invitations/accept', { token: tokenIn(link) })));
  await step(() => member.complete('weighing', 'a'));

  const guest = await person('Guest');
  const formerGuest = await person('Former');
  for (const { user } of [guest, formerGuest]) {
    await step(() => readBody(admin.put(`/api/admin/users/${user.id}/access`)));
  }
  await step(() => readBody(admin.delete(`/api/admin/users/${formerGuest.user.id}/access`)));
  await step(() => guest.complete('counting', 'a', 'b'));
  await step(() => guest.takeQuiz('counting'));
  await step(() => guest.complete('weighing', 'a'));
  await step(() => guest.read('/api/certificate'));
  await awaitNoMail(pool);

  await stallRelay(pool);
  await beginner.complete('counting', 'a');
  clock.advance(MINUTE);

  return {
    callers: {
      visitor: {},
      admin: { cookie: admin.cookie },
      graduate: { cookie: graduate.cookie },
      beginner: { cookie: beginner.cookie },
      leaver: { cookie: leaver.cookie },
      manager: { cookie: manager.cookie },
      member: { cookie: member.cookie },
      guest: { cookie: guest.cookie },
      formerGuest: { cookie: formerGuest.cookie },
      integrator: { authorization: `Bearer ${apiKey.key}` },
    },
    ids: {
      graduate: graduate.user.id,
      order: order.orderId,
      refunded: refunded.orderId,
      attempt: attempt.id,
      certificate: certificate.id,
      draft: draftId,
      picture: picture.url,
      signingKey: new URL(kid).pathname,
    },
  };
}
