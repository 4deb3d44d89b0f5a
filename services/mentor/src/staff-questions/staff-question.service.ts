import {
  type Actor,
  conflict,
  type InputOf,
  notFound,
  type RequestContext,
  requireAccess,
  type StaffQuestion,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { TurnRepository } from '../conversation/turn.repository';
import { staffQuestionStream } from './staff-question.decider';
import { StaffQuestionRepository, type StoredQuestion } from './staff-question.repository';
import { toRef, toStaffQuestion } from './staff-question.view';

/** The learner's side of a question to the course's staff. */
@Injectable()
export class StaffQuestionService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly questions: StaffQuestionRepository,
    private readonly turns: TurnRepository,
    private readonly live: LiveUpdatesService,
    private readonly clock: Clock,
  ) {}

  async list(learnerId: string, courseId: string): Promise<StaffQuestion[]> {
    return (await this.questions.listByLearner(learnerId, courseId)).map(toStaffQuestion);
  }

  /** An erased learner has no turns, so a request that arrives after the erasure stores nothing. */
  send(
    { messageId, question, course, asker }: InputOf<'mentor.send-staff-question'>,
    context: RequestContext<Actor>,
  ): Promise<StaffQuestion> {
    const learnerId = context.actor.id;

    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      const earlier = await this.questions.listByLearner(learnerId, course.id);
      const sent = earlier.find((each) => each.messageId === messageId);
      if (sent) return toStaffQuestion(sent);

      const turn = await this.turns.findQuestion(learnerId, course.id, messageId);
      if (!turn) throw notFound('Message');
      requireAccess(context.actor, course);

      const stored: StoredQuestion = {
        id: randomUUID(),
        messageId,
        learnerId,
        courseId: course.id,
        question: question ?? turn.question,
        place: turn.place,
        asker,
        askedAt: this.clock.now().toISOString(),
        replies: [],
        repliesRead: 0,
      };
      const ref = toRef(stored);
      const ownWaiting = earlier.filter(({ replies }) => replies.length === 0).length;
      await this.questions.lockInbox(course.id);
      const isFirstWaiting = !(await this.questions.hasWaiting(course.id));
      const command = { type: 'send', ref, ownWaiting, isFirstWaiting } as const;
      await this.store.execute(staffQuestionStream(ref), command, context);
      await this.questions.create(stored);

      this.live.notify(learnerId, { type: 'mentor' });
      return toStaffQuestion(stored);
    });
  }

  async markRead(id: string, count: number, learnerId: string): Promise<void> {
    if (!(await this.questions.markRead(id, learnerId, count))) throw notFound('Question');
    this.live.notify(learnerId, { type: 'mentor' });
  }

  /** Any replies go with it. */
  withdraw(id: string, context: RequestContext<Actor>): Promise<void> {
    const learnerId = context.actor.id;

    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      const stored = await this.questions.findById(id);
      if (stored?.learnerId !== learnerId) throw notFound('Question');
      // A reply may have come while they were reaching for the button.
      if (toStaffQuestion(stored).isUnread) {
        throw conflict('unread_reply', 'The instructor has just answered. Read that first.');
      }

      const ref = toRef(stored);
      await this.store.execute(staffQuestionStream(ref), { type: 'withdraw', ref }, context);
      await this.questions.lockInbox(stored.courseId);
      await this.questions.deleteByIds([id]);
      this.live.notify(learnerId, { type: 'mentor' });
    });
  }
}
