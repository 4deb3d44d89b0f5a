import {
  type Actor,
  type AttemptEvent,
  type InputOf,
  isTyped,
  notFound,
  type QuizAttempt,
  type RequestContext,
  type StudyRef,
  unauthorized,
} from '@academy/contracts';
import { EventLog, EventStore } from '@academy/event-sourcing';
import { Clock, Database, JobQueue, learnerDay, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { AttemptLimitService } from '../attempt-limits/attempt-limit.service';
import { LearningService } from '../learning/learning.service';
import { OutlineService } from '../outlines/outline.service';
import { TombstoneRepository } from '../tombstones/tombstone.repository';
import {
  findQuestion,
  quizAttemptStream,
  quizAttemptStreamName,
  type Attempt,
  type AttemptAction,
} from './quiz-attempt.decider';
import { QuizAttemptRepository } from './quiz-attempt.repository';
import { toAttemptView } from './quiz-attempt.view';
import { readAnswer } from './read-answer';
import { TypedAnswerRepository } from './typed-answer.repository';

/** As much of the actor as a job has to keep, to date a grade by the learner's calendar. */
type QuizTaker = Pick<Actor, 'id' | 'timeZone' | 'heldDay'>;
type QuizContext = RequestContext & { actor: QuizTaker };

@Injectable()
export class QuizAttemptService {
  /** Grades the attempt of a learner who never came back to it. */
  private readonly expiryJob = this.jobs.define({
    kind: 'expire-attempt',
    run: ({ attemptId, learner }: { attemptId: string; learner: QuizTaker }, context) =>
      this.gradeIfExpired(attemptId, { ...context, actor: learner }),
  });

  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly log: EventLog,
    private readonly jobs: JobQueue,
    private readonly repository: QuizAttemptRepository,
    private readonly typedAnswers: TypedAnswerRepository,
    private readonly tombstones: TombstoneRepository,
    private readonly limits: AttemptLimitService,
    private readonly learning: LearningService,
    private readonly outlines: OutlineService,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  /** The learner's open attempt at the module, or else a new one. */
  async start(ref: StudyRef, context: QuizContext): Promise<Attempt> {
    const { id, timeZone, heldDay } = context.actor;
    const module = await this.outlines.getForWork(ref, id);

    return this.db.transaction(async () => {
      await this.db.lock(id);
      const latest = await this.findLatest(module.moduleId, context);
      if (latest && !latest.grade) return latest;

      const attemptId = randomUUID();
      const { sectionIds: sectionsDone } = await this.learning.getProgress(id, module.moduleId);
      const { left: attemptsLeft } = await this.limits.count(id, module);
      // Not the attempt's id, from which a learner could work out the written order.
      const seed = randomUUID();
      const attempt = await this.execute(
        attemptId,
        { type: 'start', attemptId, module, sectionsDone, attemptsLeft, seed },
        context,
      );
      await this.expiryJob.schedule(
        { attemptId, learner: { id, timeZone, heldDay } },
        context,
        new Date(attempt.expiresAt),
      );
      return attempt;
    });
  }

  read(attemptId: string, context: RequestContext<Actor>): Promise<Attempt> {
    return this.executeIfAllowed(attemptId, { type: 'grade-if-expired' }, context);
  }

  /** A typed answer and the event that grades it are committed together. */
  answer(
    { attemptId, questionId, answer }: InputOf<'progress.answer-question'>,
    context: RequestContext<Actor>,
  ): Promise<Attempt> {
    const action = { type: 'answer', questionId, answer } as const;
    if (answer.number === undefined && answer.text === undefined) {
      return this.executeIfAllowed(attemptId, action, context);
    }

    const key = { learnerId: context.actor.id, attemptId };
    return this.db.transaction(async () => {
      await this.db.lock(key.learnerId);
      if (await this.tombstones.isErased(key.learnerId)) throw unauthorized();
      const typedBefore = (await this.typedAnswers.findByAttempt(key)).get(questionId);
      const attempt = await this.executeIfAllowed(attemptId, { ...action, typedBefore }, context);

      const question = findQuestion(attempt, questionId);
      const typed = isTyped(question) ? readAnswer(question, answer) : null;
      if (typed === null) await this.typedAnswers.delete(key, questionId);
      else await this.typedAnswers.save(key, questionId, typed);
      return attempt;
    });
  }

  /** A pass may finish the course, so it first waits for the copies, as other work does. */
  async submit(
    { attemptId, ...ref }: InputOf<'progress.submit-attempt'>,
    context: RequestContext<Actor>,
  ): Promise<Attempt> {
    await this.outlines.getForWork(ref, context.actor.id);
    return this.executeIfAllowed(attemptId, { type: 'submit' }, context);
  }

  async toView(attempt: Attempt): Promise<QuizAttempt> {
    const { learnerId, moduleId, questions, grade } = attempt;
    const typed = questions.some(isTyped)
      ? await this.typedAnswers.findByAttempt(attempt)
      : undefined;
    const attemptsLeft = grade ? await this.limits.countLeft(learnerId, moduleId) : null;
    return toAttemptView(attempt, this.clock.now(), { typed, attemptsLeft });
  }

  /** For calls that name no module, whose lock the gateway cannot check. A refusal undoes the action. */
  private executeIfAllowed(
    attemptId: string,
    action: AttemptAction,
    context: RequestContext<Actor>,
  ): Promise<Attempt> {
    return this.db.transaction(async () => {
      const attempt = await this.execute(attemptId, action, context);
      await this.outlines.requireOpenTo(context.actor, attempt.moduleId);
      return attempt;
    });
  }

  async findById(learnerId: string, attemptId: string): Promise<Attempt | null> {
    const { state } = await this.store.load(quizAttemptStream(learnerId, attemptId));
    return state;
  }

  /** The newest attempt, except that a failure never hides an earlier pass. */
  async findLatest(moduleId: string, context: QuizContext): Promise<Attempt | null> {
    const latest = await this.repository.findLatest(context.actor.id, moduleId);
    if (!latest) return null;

    const newest = await this.gradeIfExpired(latest.attemptId, context);
    if (newest.grade?.passed === false && latest.passedAttemptId) {
      return this.gradeIfExpired(latest.passedAttemptId, context);
    }
    return newest;
  }

  async hasUngradedAttempt(learnerId: string, moduleId: string): Promise<boolean> {
    const latest = await this.repository.findLatest(learnerId, moduleId);
    const attempt = latest && (await this.findById(learnerId, latest.attemptId));
    return attempt !== null && !attempt.grade;
  }

  /** The modules whose quiz the learner has tried, the one last worked on first. */
  async listAttemptedModules(learnerId: string): Promise<{ moduleId: string; isOpen: boolean }[]> {
    const latest = await this.repository.listLatest(learnerId);
    const lastEvents = await this.log.readLastEvents<AttemptEvent>(
      latest.map(({ attemptId }) => quizAttemptStreamName(attemptId)),
    );

    const modules = [];
    for (const { type, data } of lastEvents.toReversed()) {
      const isGraded = type === 'academy.progress.attempt-graded.v1';
      const ungraded = isGraded ? null : await this.findById(learnerId, data.attemptId);
      const isOpen = ungraded !== null && this.clock.now() < new Date(ungraded.expiresAt);
      modules.push({ moduleId: data.moduleId, isOpen });
    }
    return modules;
  }

  private gradeIfExpired(attemptId: string, context: QuizContext): Promise<Attempt> {
    return this.execute(attemptId, { type: 'grade-if-expired' }, context);
  }

  /** A grade and the progress that it earns are committed together. */
  private execute(
    attemptId: string,
    action: AttemptAction,
    context: QuizContext,
  ): Promise<Attempt> {
    const { actor } = context;
    const learnerId = actor.id;
    const stream = quizAttemptStream(learnerId, attemptId);
    const now = this.clock.now();
    const day = learnerDay(now, actor);

    return this.db.transaction(async () => {
      const { state, events } = await this.store.execute(
        stream,
        { ...action, learnerId, now, day },
        context,
      );
      if (!state) throw notFound('Quiz attempt');
      if (events.length === 0 || action.type === 'answer') return state;

      this.live.notify(learnerId, { type: 'progress', moduleId: state.moduleId });
      if (state.grade) {
        const module = await this.outlines.getNewest(state.moduleId);
        // An attempt that ran out ended then, however much later it is graded.
        const endDay = state.grade.timedOut ? learnerDay(new Date(state.expiresAt), actor) : day;
        await this.learning.recordWork(
          { learnerId, module, day: endDay, quiz: state.grade },
          context,
        );
      }
      return state;
    });
  }
}
