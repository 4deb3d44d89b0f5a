import {
  type Actor,
  type InputOf,
  notFound,
  type Page,
  type PermittedCourses,
  type ReceivedQuestion,
  type RequestContext,
  requireCoursePermitted,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { loadEnglish } from '../search/english';
import { toSavedAnswerDraft } from './saved-answer-draft';
import { staffQuestionStream } from './staff-question.decider';
import { StaffQuestionRepository, type StoredQuestion } from './staff-question.repository';
import { toReceivedQuestion, toRef } from './staff-question.view';

/** The staff's side of learners' questions. */
@Injectable()
export class StaffInboxService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly questions: StaffQuestionRepository,
    private readonly live: LiveUpdatesService,
    private readonly clock: Clock,
  ) {}

  async list(query: InputOf<'mentor.list-inbox'>): Promise<Page<ReceivedQuestion>> {
    const { items, total } = await this.questions.listInbox(query);
    return { items: items.map(toReceivedQuestion), total };
  }

  async read({ id, permitted }: InputOf<'mentor.read-inbox-question'>) {
    const stored = await this.getById(id, permitted);
    await loadEnglish();
    return { ...toReceivedQuestion(stored), draft: toSavedAnswerDraft(stored) };
  }

  /** A reply is added to any others, so two who answer at once are both heard. */
  async reply(
    { id, text, permitted }: InputOf<'mentor.reply'>,
    context: RequestContext<Actor>,
  ): Promise<void> {
    const authorId = context.actor.id;
    const { learnerId } = await this.getById(id, permitted);

    await this.db.transaction(async () => {
      await this.db.lock(learnerId);
      const stored = await this.getById(id, permitted);
      if (stored.replies.some((each) => each.authorId === authorId && each.text === text)) return;

      const ref = toRef(stored);
      await this.store.execute(staffQuestionStream(ref), { type: 'reply', ref }, context);
      await this.questions.lockInbox(stored.courseId);
      await this.questions.addReply(id, { authorId, text, at: this.clock.now().toISOString() });
      this.live.notify(learnerId, { type: 'mentor' });
    });
  }

  private async getById(id: string, permitted: PermittedCourses): Promise<StoredQuestion> {
    const stored = await this.questions.findById(id);
    if (!stored) throw notFound('Question');
    requireCoursePermitted(stored.courseId, permitted);
    return stored;
  }
}
