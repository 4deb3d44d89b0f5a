import type {
  Answers,
  ChatAnswer,
  Checkout,
  ExerciseWork,
  GradedAttempt,
  Module,
  OpenAttempt,
  User,
} from '@academy/contracts';
import { demoAnswers, demoCompany } from './business';
import { DEMO_WORK } from './exercises';
import { demoNotes } from './notes';
import {
  COUPON,
  COVERED_QUESTIONS,
  SeededRandom,
  demoEmail,
  demoName,
  UNCOVERED_QUESTIONS,
} from './personas';
import type { ApiClient } from './api.client';
import { answerTo } from './quiz-answers';

/** What a synthetic learner can do, all of it through the API. */
export class Learner {
  readonly random: SeededRandom;
  readonly buysForTeam: boolean;

  constructor(
    readonly number: number,
    private readonly api: ApiClient,
  ) {
    this.random = new SeededRandom(`learner ${number}`);
    this.buysForTeam = number % 11 === 0;
  }

  async signUp(password: string): Promise<User> {
    const registration = { ...demoName(this.number), email: demoEmail(this.number), password };
    const user = await this.api.post<User>('auth/register', registration);
    if (this.number % 3 === 0) await this.api.post('onboarding/skip');
    else await this.api.post('onboarding', demoAnswers(this.number));
    return user;
  }

  async addResults(): Promise<void> {
    const values = { baselineValue: 10_000, currentValue: 11_000 + 10 * this.number };
    await this.api.post('business-impact', { metricType: 'revenue', ...values });
    const plan = {
      investmentAmount: 900,
      timeInvested: 12,
      projectedReturn: 4190 + 10 * this.number,
    };
    await this.api.post('roi-calculations', plan);
  }

  /** Returns the order's id. */
  async buy(productId?: string): Promise<string> {
    const couponCode = this.random.chance(0.25) ? COUPON : null;
    const team = this.buysForTeam && { seats: 3, company: demoCompany(this.number) };
    const order = await this.api.post<Checkout>('create-payment-intent', {
      productId,
      couponCode,
      ...team,
    });
    await this.api.post(`sandbox/payments/${order.paymentIntentId}`, { outcome: 'succeed' });
    return order.orderId;
  }

  /** Returns the token of the invitation's link. */
  async invite(teamId: string, seat: number): Promise<string> {
    const path = `teams/${teamId}/seats/${seat}/invitation`;
    const { link } = await this.api.put<{ link: string }>(path, {});
    const [, token = ''] = decodeURIComponent(link).split('token=');
    return token;
  }

  async joinTeam(token: string): Promise<void> {
    await this.api.post('invitations/accept', { token });
  }

  /** Reads a module's first sections, or all of them. */
  async read({ id: moduleId, content, videoUrl }: Module, count = Infinity): Promise<void> {
    const sectionIds = content.sections.slice(0, count).map(({ id }) => id);
    const seconds = Math.min(3600, sectionIds.length * this.random.between(240, 480));
    await this.api.post('study-time', { moduleId, seconds });
    await this.api.post('progress', { moduleId, sectionIds, videoWatched: videoUrl !== null });
  }

  async takeNotes(module: Module): Promise<void> {
    for (const { sectionId, note } of demoNotes(module)) {
      await this.api.post(`modules/${module.id}/sections/${sectionId}/notes`, note);
    }
  }

  /** Finishes those of a shipped module's exercises for which the demo has answers. */
  async doExercises({ id, content }: Module): Promise<void> {
    for (const { id: sectionId, exercise } of content.sections) {
      const answers = DEMO_WORK[id]?.[sectionId];
      if (!exercise || !answers) continue;
      const path = `modules/${id}/sections/${sectionId}/work`;
      await this.api.put(path, { answers, submit: true });
      if (exercise.target) await this.api.post(`${path}/metric`);
    }
  }

  /** Returns the work's id, if the module has homework. */
  async handIn({ id, content }: Module, answers: Answers): Promise<string | null> {
    const section = content.sections.find(({ exercise }) => exercise);
    if (!section) return null;
    const path = `modules/${id}/sections/${section.id}/work`;
    return (await this.api.put<ExerciseWork>(path, { answers, submit: true })).id;
  }

  /** Someone who fails looks the answers up, and passes at the second attempt. */
  async passQuiz(module: Module): Promise<void> {
    if (module.quiz && !(await this.takeQuiz(module, true))) await this.takeQuiz(module, false);
  }

  async askMentor(isCovered = this.random.chance(0.8)): Promise<void> {
    const message = this.random.pick(isCovered ? COVERED_QUESTIONS : UNCOVERED_QUESTIONS);
    const { id } = await this.api.post<ChatAnswer>('ai-mentor/chat', { message });
    if (!isCovered || this.random.chance(0.3)) return;

    const rating = this.random.chance(0.85) ? 'up' : 'down';
    await this.api.put(`ai-mentor/messages/${id}/rating`, { rating });
  }

  private async takeQuiz({ id, quiz }: Module, mayErr: boolean): Promise<boolean> {
    const attempt = await this.api.post<OpenAttempt>(`modules/${id}/quiz-attempts`);
    for (const asked of attempt.questions) {
      const written = quiz?.questions.find((each) => each.id === asked.id);
      if (!written) continue;
      // A few questions are hard for everybody.
      const difficulty = 0.03 + 0.5 * new SeededRandom(`${id} ${asked.id}`).fraction() ** 5;
      const answer = answerTo(written, asked, mayErr && this.random.chance(difficulty));
      await this.api.put(`quiz-attempts/${attempt.id}/answers/${asked.id}`, answer);
    }
    return (await this.api.post<GradedAttempt>(`quiz-attempts/${attempt.id}/submit`)).passed;
  }
}
