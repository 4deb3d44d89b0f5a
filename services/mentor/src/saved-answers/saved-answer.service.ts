import {
  conflict,
  type InputOf,
  MAX_SAVED_ANSWERS,
  type NewSavedAnswer,
  notFound,
  type RequestContext,
  requireCoursePermitted,
  type SavedAnswer,
  type SavedAnswerEdit,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { GapRepository } from '../gaps/gap.repository';
import { GapService } from '../gaps/gap.service';
import { savedAnswerStream } from './saved-answer.decider';
import { SavedAnswerRepository } from './saved-answer.repository';

/** Answers that staff write for the mentor to use. */
@Injectable()
export class SavedAnswerService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly answers: SavedAnswerRepository,
    private readonly gapRepository: GapRepository,
    private readonly gaps: GapService,
    private readonly clock: Clock,
  ) {}

  create({ gapId, ...fields }: NewSavedAnswer, context: RequestContext): Promise<SavedAnswer> {
    const { courseId } = fields;

    return this.db.transaction(async () => {
      if ((await this.answers.countByCourse(courseId)) >= MAX_SAVED_ANSWERS) {
        const message = `A course can have ${MAX_SAVED_ANSWERS} saved answers. Delete one first.`;
        throw conflict('too_many_saved_answers', message);
      }
      const id = randomUUID();
      const gap = gapId ? await this.gapRepository.findById(gapId) : undefined;
      const closedGap = gap?.courseId === courseId ? gap : undefined;

      await this.db.lock(savedAnswerStream(id).owner, ...(closedGap ? [closedGap.learnerId] : []));
      const saved = await this.save(id, fields, context);
      if (closedGap) await this.gaps.dismiss({ id: closedGap.id, permitted: [courseId] }, context);
      return saved;
    });
  }

  edit(
    { id, ...fields }: InputOf<'mentor.edit-saved-answer'>,
    context: RequestContext,
  ): Promise<SavedAnswer> {
    return this.db.transaction(async () => {
      const { courseId } = await this.getLocked(id);
      if (courseId !== fields.courseId) throw notFound('Saved answer');
      return this.save(id, fields, context);
    });
  }

  delete(
    { id, permitted }: InputOf<'mentor.delete-saved-answer'>,
    context: RequestContext,
  ): Promise<void> {
    return this.db.transaction(async () => {
      const { courseId } = await this.getLocked(id);
      requireCoursePermitted(courseId, permitted);
      const command = { type: 'delete', answerId: id, courseId } as const;
      await this.store.execute(savedAnswerStream(id), command, context);
      await this.answers.deleteByIds([id]);
    });
  }

  private async getLocked(id: string): Promise<SavedAnswer> {
    await this.db.lock(savedAnswerStream(id).owner);
    const saved = await this.answers.findById(id);
    if (!saved) throw notFound('Saved answer');
    return saved;
  }

  private async save(id: string, fields: SavedAnswerEdit, context: RequestContext) {
    const { courseId, moduleId = null, question, answer, version: versionRead } = fields;
    const command = { type: 'save', answerId: id, courseId, versionRead } as const;
    const { state: version } = await this.store.execute(savedAnswerStream(id), command, context);

    const saved: SavedAnswer = { id, courseId, moduleId, question, answer, version };
    await this.answers.save(saved, this.clock.now());
    return saved;
  }
}
