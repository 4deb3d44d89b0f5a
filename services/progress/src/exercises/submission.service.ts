import {
  type Actor,
  type Exercise,
  type InputOf,
  invalid,
  MAX_COMMENT_CHARACTERS,
  notFound,
  type PermittedCourses,
  Refusal,
  type RequestContext,
  requireCoursePermitted,
  type SubmissionReview,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, learnerDay, LiveUpdatesService, localDay } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { LearningService } from '../learning/learning.service';
import { OutlineService } from '../outlines/outline.service';
import { submissionStream } from './submission.decider';
import { type StoredSubmission, SubmissionRepository } from './submission.repository';
import { WorkFileService } from './work-file.service';
import type { StoredWork } from './work.repository';

/** Work that staff mark: handing it in, and passing or returning it. */
@Injectable()
export class SubmissionService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly repository: SubmissionRepository,
    private readonly files: WorkFileService,
    private readonly outlines: OutlineService,
    private readonly learning: LearningService,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  /** Call it under the learner's lock. Handing in the same work while it waits does nothing. */
  async handIn(
    work: StoredWork,
    exercise: Exercise,
    context: RequestContext<Actor>,
  ): Promise<void> {
    const { id, learnerId, courseId, moduleId, sectionId, answers, attachment, version } = work;
    const before = await this.repository.findById(id);
    const isWaiting = before?.status === 'submitted';
    if (isWaiting && before.workVersion === version) return;

    const now = this.clock.now();
    const place = { learnerId, courseId, moduleId, sectionId };
    const { state, events } = await this.store.execute(
      submissionStream(learnerId, id),
      { type: 'hand-in', workId: id, ...place, day: learnerDay(now, context.actor) },
      context,
    );
    if (events.length === 0) return;

    await this.repository.save({
      id,
      ...place,
      status: 'submitted',
      attempt: state.attempt,
      workVersion: version,
      exercise: { ...exercise, fields: work.form.fields },
      answers,
      attachment,
      feedback: before?.feedback ?? [],
      timeZone: context.actor.timeZone,
      submittedAt: isWaiting ? before.submittedAt : now.toISOString(),
    });
    if (before?.attachment) await this.files.deleteIfUnused(learnerId, before.attachment.id);
  }

  async getById(id: string, permitted: PermittedCourses): Promise<StoredSubmission> {
    const submission = await this.repository.findById(id);
    if (!submission) throw notFound('Submission');
    requireCoursePermitted(submission.courseId, permitted);
    return submission;
  }

  /** The verdict and the progress that it earns are committed together. */
  async review(
    { id, review, permitted }: InputOf<'progress.review-submission'>,
    context: RequestContext<Actor>,
  ): Promise<StoredSubmission> {
    const { learnerId } = await this.getById(id, permitted);
    if (learnerId === context.actor.id && context.actor.role !== 'admin') {
      throw new Refusal(403, 'own_account', 'You cannot mark your own work. Ask a colleague.');
    }

    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      const submission = await this.getById(id, permitted);
      const { courseId, moduleId, sectionId, exercise, attempt } = submission;
      const comments = readComments(review, exercise);
      const { passed } = review;
      const now = this.clock.now();
      const day = localDay(now, submission.timeZone);

      await this.store.execute(
        submissionStream(learnerId, id),
        {
          type: 'review',
          workId: id,
          learnerId,
          courseId,
          moduleId,
          sectionId,
          day,
          passed,
          exerciseTitle: exercise.title,
          attemptRead: review.attempt,
        },
        context,
      );
      const reviewed: StoredSubmission = {
        ...submission,
        status: passed ? 'passed' : 'returned',
        feedback: [...submission.feedback, { attempt, passed, ...comments, at: now.toISOString() }],
      };
      await this.repository.save(reviewed);

      if (passed) {
        const module = await this.outlines.getNewest(moduleId);
        await this.learning.recordWork({ learnerId, module, day, exerciseId: sectionId }, context);
      }
      this.live.notify(learnerId, { type: 'work' });
      return reviewed;
    });
  }
}

function readComments(
  { passed, comment = '', criteria: sent = {} }: SubmissionReview,
  { rubric }: Exercise,
) {
  const criteria: Record<string, string> = {};
  for (const [id, text] of Object.entries<unknown>(sent)) {
    const refuse = (problem: string) => invalid({ [`criteria.${id.slice(0, 64)}`]: problem });
    if (!rubric.some((each) => each.id === id)) throw refuse('Is not a criterion of this exercise');
    if (typeof text !== 'string') throw refuse('Must be a text');
    if (text.length > MAX_COMMENT_CHARACTERS) {
      throw refuse(`Must be at most ${MAX_COMMENT_CHARACTERS} characters`);
    }
    if (text.trim()) criteria[id] = text.trim();
  }

  if (!passed && comment === '' && Object.keys(criteria).length === 0) {
    throw invalid({ comment: 'Say what the learner should change' });
  }
  return { comment, criteria };
}
