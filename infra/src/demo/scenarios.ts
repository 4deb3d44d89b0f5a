import type { Module } from '@academy/contracts';
import type { DemoCatalogue } from './catalogue';
import { HOMEWORK_ANSWERS, HOMEWORK_REVIEWS } from './exercises';
import { COUPON, pickPersona, SHOWN_LEARNER, type Persona } from './personas';
import { Learner } from './learner';
import { ApiClient } from './api.client';
import { askInstructor } from './staff-questions';

export const DAYS = 90;

/** Does something, and then yields how many days pass before it goes on. */
export type Scenario = AsyncGenerator<number, void>;

export interface DemoContext extends DemoCatalogue {
  address: string;
  password: string;
  admin: ApiClient;
  /** The tokens of invitations to a team that nobody has taken yet. */
  invitations: string[];
}

/** The first and last day on which each may sign up, to have time for the rest of their scenario. */
const SIGN_UP_DAYS: Record<Persona, [number, number]> = {
  regular: [DAYS - 7, DAYS - 7],
  finisher: [1, DAYS - 24],
  refunded: [1, DAYS - 12],
  buyer: [1, DAYS - 2],
  previewer: [1, DAYS - 1],
  idler: [1, DAYS - 1],
};

export async function* learnerScenario(number: number, demo: DemoContext): Scenario {
  const { admin, course, second, invitations } = demo;
  const persona = pickPersona(number);
  const api = new ApiClient(demo.address);
  const learner = new Learner(number, api);
  const { random } = learner;
  const [free, ...paid] = course;
  const someSections = ({ content }: Module) => random.between(1, content.sections.length);

  // More people come as the academy gets known.
  const [earliest, latest] = SIGN_UP_DAYS[persona];
  yield earliest + (latest - earliest) * random.fraction() ** 0.75;
  const { id } = await learner.signUp(demo.password);
  if (persona === 'idler' || !free) {
    const invitation = invitations.shift();
    if (invitation) {
      await learner.joinTeam(invitation);
      if (free) await learner.read(free, someSections(free));
    } else if (random.chance(0.06)) {
      await admin.put(`admin/users/${id}/access`);
    }
    return;
  }

  yield 0;
  if (persona === 'previewer') {
    await learner.read(free, someSections(free));
    if (random.chance(0.3)) await learner.askMentor();
    if (number % 6 === 4) {
      yield random.between(0, 3);
      await learner.buy(second.productId);
      yield* studySecondCourse(learner, second.modules, admin);
    }
    return;
  }
  await learner.read(free);
  if (number === SHOWN_LEARNER) await learner.takeNotes(free);
  const practises = persona === 'regular' || persona === 'finisher';
  if (practises) await learner.doExercises(free);
  await learner.passQuiz(free);
  await learner.askMentor(persona !== 'regular');

  yield persona === 'buyer' ? random.between(0, 4) : 1;
  const buysBundle = persona !== 'refunded' && number % 4 === 1;
  const orderId = await learner.buy(buysBundle ? demo.bundleId : undefined);
  if (persona === 'refunded') {
    yield random.between(2, 8);
    await admin.post(`admin/orders/${orderId}/refund`, {});
    return;
  }
  await askInstructor(number, api, admin);
  if (learner.buysForTeam) {
    invitations.push(await learner.invite(orderId, 2));
    await admin.post(`admin/teams/${orderId}/seats`, { seats: 1 });
  }

  if (buysBundle) yield* studySecondCourse(learner, second.modules.slice(0, 1), admin);

  for (const module of paid) {
    yield persona === 'buyer' ? random.between(1, 6) : 1;
    const givesUp = persona === 'buyer' && random.chance(0.35);
    await learner.read(module, givesUp ? someSections(module) : Infinity);
    if (random.chance(0.25)) await learner.askMentor();
    if (givesUp) return;
    if (practises) await learner.doExercises(module);
    await learner.passQuiz(module);
    if (module === paid[1]) await learner.addResults();
  }
}

async function* studySecondCourse(learner: Learner, modules: Module[], admin: ApiClient): Scenario {
  for (const module of modules) {
    await learner.read(module);
    await doHomework(learner, module, admin);
    await learner.passQuiz(module);
    yield learner.random.between(1, 3);
  }
}

/** Some of it is marked, and the rest waits in the queue. */
async function doHomework(learner: Learner, module: Module, admin: ApiClient): Promise<void> {
  const quality = learner.number % 3 === 0 ? 'weak' : 'good';
  const workId = await learner.handIn(module, HOMEWORK_ANSWERS[quality]);
  if (workId && learner.number % 8 > 2) {
    await admin.post(`admin/submissions/${workId}/review`, HOMEWORK_REVIEWS[quality]);
  }
}

/** No pause is as long as a sign-in lasts. */
export async function* adminScenario({ admin }: DemoContext): Scenario {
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
