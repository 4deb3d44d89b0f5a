import { notFound, type Actor, type RequestContext } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, JobQueue, LiveUpdates, learnerDay } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Learnings } from '../learning/learning.service';
import type { Outline } from '../outlines/outline';
import { Outlines } from '../outlines/outline.service';
import { quizAttempt, type Attempt, type AttemptAction } from './quiz-attempt.decider';

type Learner = Pick<Actor, 'id' | 'timeZone' | 'heldDay'>;
type ByLearner = RequestContext & { actor: Learner };

const streamOf = (attemptId: string, learnerId: string) => ({
  name: `attempt-${attemptId}`,
  decider: quizAttempt,
  owner: learnerId,
});

@Injectable()
export class QuizAttempts {
  /** Grades the attempt of a learner who never came back to it. */
  private readonly expiry = this.jobs.define({
    kind: 'expire-attempt',
    run: ({ attemptId, learner }: { attemptId: string; learner: Learner }, context) =>
      this.act(attemptId, { type: 'grade-if-expired' }, { ...context, actor: learner }),
  });

  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly jobs: JobQueue,
    private readonly learnings: Learnings,
    private readonly outlines: Outlines,
    private readonly clock: Clock,
    private readonly live: LiveUpdates,
  ) {}

  /** The learner's open attempt at the module, or else a new one. */
  start(module: Outline, by: ByLearner): Promise<Attempt> {
    return this.db.transaction(async () => {
      const { id, timeZone, heldDay } = by.actor;
      await this.db.lock(id);
      const latest = await this.latest(module.moduleId, by);
      if (latest && !latest.grade) return latest;

      const attemptId = randomUUID();
      const { sectionIds: sectionsDone } = await this.learnings.in(module.moduleId, id);
      // Not the attempt's id, from which a learner could work out the written order.
      const seed = randomUUID();
      const attempt = await this.act(
        attemptId,
        { type: 'start', attemptId, module, sectionsDone, seed },
        by,
      );
      await this.expiry.schedule(
        { attemptId, learner: { id, timeZone, heldDay } },
        by,
        new Date(attempt.expiresAt),
      );
      return attempt;
    });
  }

  /** The newest attempt, except that a failure never hides an earlier pass. */
  async latest(moduleId: string, by: ByLearner): Promise<Attempt | null> {
    const row = await this.ids(moduleId, by.actor.id);
    if (!row) return null;

    const read = (attemptId: string) => this.act(attemptId, { type: 'grade-if-expired' }, by);
    const newest = await read(row.attempt_id);
    return newest.grade?.passed === false && row.passed_attempt_id
      ? read(row.passed_attempt_id)
      : newest;
  }

  /** A row for each module's newest attempt, the one last worked on first. */
  newestOfEach(learnerId: string): Promise<{ moduleId: string; openUntil: string | null }[]> {
    return this.db.query(
      `select module_id as "moduleId",
         case when not bool_or(type = 'academy.progress.attempt-graded.v1')
           then max(data->>'expiresAt') end as "openUntil"
       from progress.latest_attempts join progress.events on stream = 'attempt-' || attempt_id
       where learner_id = $1 group by module_id order by max(position) desc`,
      [learnerId],
    );
  }

  async hasOpen(moduleId: string, learnerId: string): Promise<boolean> {
    const row = await this.ids(moduleId, learnerId);
    const attempt = row && (await this.load(row.attempt_id, learnerId));
    return !!attempt && !attempt.grade;
  }

  async load(attemptId: string, learnerId: string): Promise<Attempt | null> {
    return (await this.store.load(streamOf(attemptId, learnerId))).state;
  }

  /** A grade and the progress that it earns are committed together. */
  act(attemptId: string, action: AttemptAction, by: ByLearner): Promise<Attempt> {
    const learnerId = by.actor.id;
    const stream = streamOf(attemptId, learnerId);
    const now = this.clock.now();
    const day = learnerDay(now, by.actor);

    return this.db.transaction(async () => {
      const { state, events } = await this.store.execute(
        stream,
        { ...action, learnerId, now, day },
        by,
      );
      if (!state) throw notFound('Quiz attempt');

      if (events.length === 0 || action.type === 'answer') return state;

      this.live.tell(learnerId, { type: 'progress', moduleId: state.moduleId });
      if (state.grade) {
        const module = await this.outlines.newest(state.moduleId);
        // An attempt that ran out ended then, however much later it is graded.
        const ended = state.grade.timedOut ? learnerDay(new Date(state.expiresAt), by.actor) : day;
        await this.learnings.record({ learnerId, module, day: ended, quiz: state.grade }, by);
      }
      return state;
    });
  }

  private async ids(moduleId: string, learnerId: string) {
    const [row] = await this.db.query<{ attempt_id: string; passed_attempt_id: string | null }>(
      `select attempt_id, passed_attempt_id from progress.latest_attempts
       where learner_id = $1 and module_id = $2`,
      [learnerId, moduleId],
    );
    return row;
  }
}
