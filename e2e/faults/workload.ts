import {
  PASSWORD,
  SAMPLE_OPTIONS,
  sampleSections,
  shuffledQuiz,
  zoneAtNoon,
} from '@academy/testing';
import fc from 'fast-check';
import { setTimeout as sleep } from 'node:timers/promises';

const SECTIONS = ['a', 'b', 'c', 'd', 'e', 'f'];
/** More than anyone can finish, however slow the machine makes the faults. */
const MODULES_PER_ROUND = 30;

/** So that the run is within one day, and every streak is 1. */
const timeZone = zoneAtNoon();

const step = fc.record({
  pauseMs: fc.noBias(fc.integer({ min: 0, max: 4000 })),
  extra: fc.noBias(fc.constantFrom('nothing', 'nothing', 'study-time', 'rename')),
  option: fc.noBias(fc.integer({ min: 0, max: 3 })),
  knowsTheAnswer: fc.boolean(),
});

/** Learners who work through a course, and an admin who keeps editing another module of it. */
export class Workload {
  learners = [];
  moduleIds = [];
  running = true;

  constructor(
    readonly history,
    private readonly options,
  ) {}

  async prepare(admin) {
    this.admin = admin;
    for (let index = 0; index < MODULES_PER_ROUND * this.options.rounds; index++) {
      const module = { content: sampleSections(...SECTIONS), quiz: shuffledQuiz() };
      this.moduleIds.push((await admin.createModule(module)).id);
    }
    this.editedId = (await admin.createModule()).id;
  }

  /** Resolves after `stop`, once everyone has finished the step that they were on. */
  run() {
    const { learners: count, seed, name } = this.options;
    this.learners = Array.from({ length: count }, (_, index) => ({
      email: `${name}-${index}@example.com`,
      steps: fc.sample(step, { seed: seed + index, numRuns: 97 }),
      taken: 0,
    }));
    return Promise.all([this.edit(), ...this.learners.map((learner) => this.study(learner))]);
  }

  stop() {
    this.running = false;
  }

  private async study(learner) {
    await this.nextStep(learner);
    await this.register(learner);

    for (const moduleId of this.moduleIds) {
      const unsure = [];
      for (const sectionId of SECTIONS) {
        if (!this.running) return;
        const { extra } = await this.nextStep(learner);
        const save = [
          learner,
          { kind: 'section', moduleId, sectionId },
          'POST',
          '/api/progress',
          { moduleId, sectionIds: [sectionId] },
        ];
        if ((await this.history.call(...save)).outcome !== 'done') unsure.push(save);
        await this.doExtra(learner, extra, moduleId);
      }
      // Half of the learners come back to what did not save, and go on to the quiz. Half move on.
      if (unsure.length > 0 && this.learners.indexOf(learner) % 2) continue;
      for (const save of unsure) await this.history.callUntilAnswered(...save);
      await this.takeQuiz(learner, moduleId);
    }
  }

  private async register(learner) {
    const { email } = learner;
    const details = { email, password: PASSWORD, firstName: 'Learner', timeZone };
    Object.assign(learner, await this.history.register(learner, 'register', details));
  }

  /** These two are never repeated, and would count twice if they ran twice. */
  private async doExtra(learner, kind, moduleId) {
    if (kind === 'rename') {
      await this.history.call(learner, { kind }, 'PATCH', '/api/profile', {
        firstName: `Name ${learner.taken}`,
      });
    } else if (kind === 'study-time') {
      await this.history.call(learner, { kind }, 'POST', '/api/study-time', {
        moduleId,
        seconds: 1,
      });
    }
  }

  private async takeQuiz(learner, moduleId) {
    const started = await this.history.callUntilAnswered(
      learner,
      { kind: 'start', moduleId },
      'POST',
      `/api/modules/${moduleId}/quiz-attempts`,
    );
    const path = `/api/quiz-attempts/${started.answer.id}`;

    for (let index = 0; index < 4; index++) {
      const step = await this.nextStep(learner, 0.25);
      const right = started.answer.questions[index].options.indexOf(SAMPLE_OPTIONS[index]);
      const option = step.knowsTheAnswer ? right : step.option;
      const what = { kind: 'answer', moduleId, questionId: `q${index}`, isRight: option === right };
      await this.history.callUntilAnswered(learner, what, 'PUT', `${path}/answers/q${index}`, {
        option,
      });
    }
    await this.history.callUntilAnswered(
      learner,
      { kind: 'submit', moduleId },
      'POST',
      `${path}/submit`,
    );
  }

  private async edit() {
    for (let count = 1; this.running; count++) {
      await this.history.call(
        this.admin,
        { kind: 'edit' },
        'PUT',
        `/api/admin/modules/${this.editedId}`,
        { title: `Edit ${count}` },
      );
      await sleep(1000);
    }
  }

  private async nextStep(learner, pace = 1) {
    const next = learner.steps[learner.taken++ % learner.steps.length];
    if (this.running) await sleep(next.pauseMs * pace);
    return next;
  }
}
