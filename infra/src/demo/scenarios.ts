import type { Module } from '@academy/contracts';
import { COUPON, partOf, type Part } from './personas';
import { Learner } from './learner';
import { Visitor } from './api.client';

export const DAYS = 90;

/** Does something, and then yields how many days pass before it goes on. */
export type Story = AsyncGenerator<number, void>;

export interface Stage {
  address: string;
  password: string;
  admin: Visitor;
  course: Module[];
  /** The tokens of invitations to a team that nobody has taken yet. */
  invitations: string[];
}

/** The first and last day on which each may sign up, to have time for the rest of their scenario. */
const ARRIVALS: Record<Part, [number, number]> = {
  regular: [DAYS - 7, DAYS - 7],
  finisher: [1, DAYS - 24],
  refunded: [1, DAYS - 12],
  buyer: [1, DAYS - 2],
  previewer: [1, DAYS - 1],
  idler: [1, DAYS - 1],
};

export async function* learnerStory(number: number, stage: Stage): Story {
  const { admin, course, invitations } = stage;
  const part = partOf(number);
  const learner = new Learner(number, new Visitor(stage.address));
  const { dice } = learner;
  const [free, ...paid] = course;
  const someSections = ({ content }: Module) => dice.between(1, content.sections.length);

  // More people come as the academy gets known.
  const [earliest, latest] = ARRIVALS[part];
  yield earliest + (latest - earliest) * dice.share() ** 0.75;
  const { id } = await learner.signUp(stage.password);
  if (part === 'idler' || !free) {
    const invitation = invitations.shift();
    if (invitation) {
      await learner.joinTeam(invitation);
      if (free) await learner.read(free, someSections(free));
    } else if (dice.chance(0.06)) {
      await admin.put(`admin/users/${id}/access`);
    }
    return;
  }

  yield 0;
  if (part === 'previewer') {
    await learner.read(free, someSections(free));
    if (dice.chance(0.3)) await learner.askMentor();
    return;
  }
  await learner.read(free);
  await learner.passQuiz(free);
  await learner.askMentor(part !== 'regular');

  yield part === 'buyer' ? dice.between(0, 4) : 1;
  const orderId = await learner.buy();
  if (part === 'refunded') {
    yield dice.between(2, 8);
    await admin.post(`admin/orders/${orderId}/refund`, {});
    return;
  }
  if (learner.buysForTeam) {
    invitations.push(await learner.invite(orderId, 2));
    await admin.post(`admin/teams/${orderId}/seats`, { seats: 1 });
  }

  for (const module of paid) {
    yield part === 'buyer' ? dice.between(1, 6) : 1;
    const givesUp = part === 'buyer' && dice.chance(0.35);
    await learner.read(module, givesUp ? someSections(module) : Infinity);
    if (dice.chance(0.25)) await learner.askMentor();
    if (givesUp) return;
    await learner.passQuiz(module);
    if (module === paid[1]) await learner.addResults();
  }
}

/** No pause is as long as a sign-in lasts. */
export async function* adminStory({ admin }: Stage): Story {
  await admin.post('onboarding/skip');
  await admin.post('admin/coupons', { code: COUPON, percentOff: 20 });
  yield 20;
  await admin.put('admin/offer', { seller: { name: 'Demo Academy (not a real company)' } });
  yield 25;
  await admin.post('admin/coupons', { code: 'DEMO-WEBINAR', amountOff: 30, maxUses: 50 });
  yield 25;
  await admin.delete('admin/coupons/DEMO-WEBINAR');
  await admin.put('admin/offer', { guaranteeDays: 45 });
  yield 15;
  await admin.put('admin/offer', { guaranteeDays: 30 });
}
