import {
  conflict,
  countAsked,
  isCorrect,
  type Actor,
  type RequestContext,
  type ReviewAnswer,
  type ReviewRound,
  type AnswerFeedback,
} from '@academy/contracts';
import { EventLog, EventStore } from '@academy/event-sourcing';
import { Clock, Database, learnerDay, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { LearningService } from '../learning/learning.service';
import { OutlineService } from '../outlines/outline.service';
import { QuizAttemptService } from '../quiz/quiz-attempt.service';
import { requireAnswer } from '../quiz/read-answer';
import { REWARD_AMOUNTS } from '../xp/xp-rules';
import { XpRepository } from '../xp/xp.repository';
import { cardStream, type CardCommand } from './card.decider';
import { CardRepository } from './card.repository';
import { toAnswerFeedback, toReviewQuestion, toShownQuestion, type OpenCard } from './review.view';
import { roundEndingStream } from './round-ending.decider';
import { isDoneOn, selectRemainingCards, type StoredCard } from './round-selection';

/** Stands for the day on which a question was last met, if it was added after the pass. */
const NEVER = '';

const AS_QUICK_QUESTION = { shuffleOptions: true, showsKey: true, isHeldBack: false };

/** The daily review, in which a learner answers one round of cards a day. */
@Injectable()
export class ReviewService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly log: EventLog,
    private readonly cards: CardRepository,
    private readonly outlines: OutlineService,
    private readonly learning: LearningService,
    private readonly attempts: QuizAttemptService,
    private readonly xp: XpRepository,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  /** Also ends a round whose remaining questions were taken away, so that it earns its XP. */
  async getRound(context: RequestContext<Actor>): Promise<ReviewRound> {
    const learnerId = context.actor.id;
    const { today, cards, done, left, unanswered } = await this.loadRound(context.actor);
    const isRewarded = await this.isRewarded(learnerId, today, done);
    if (done.length > 0 && unanswered === 0 && !isRewarded) {
      const ending = { learnerId, day: today };
      await this.store.execute(roundEndingStream(ending), ending, context);
    }

    return {
      questions: left.map((card) => toReviewQuestion(card, today)),
      answeredToday: done.length,
      rightToday: done.filter(({ correct }) => correct).length,
      total: cards.length,
      xp: left.length > 0 && !isRewarded ? REWARD_AMOUNTS['review-day'].xp : 0,
    };
  }

  async answer(answer: ReviewAnswer, context: RequestContext<Actor>): Promise<AnswerFeedback> {
    const feedback = await this.db.transaction(() => this.gradeAnswer(answer, context));
    if (feedback) return feedback;
    // It may have been the last question of the round.
    await this.getRound(context);
    throw conflict('not_in_round', "This question is not in today's review.");
  }

  /** Null if the question is not in today's round. */
  private async gradeAnswer(
    { moduleId, questionId, ...answer }: ReviewAnswer,
    context: RequestContext<Actor>,
  ): Promise<AnswerFeedback | null> {
    const learnerId = context.actor.id;
    await this.db.lock(learnerId);
    const { today, cards, left, unanswered } = await this.loadRound(context.actor);
    const card = cards.find((each) => each.moduleId === moduleId && each.questionId === questionId);
    if (!card) return null;
    if (isDoneOn(today, card)) return toAnswerFeedback(card, toShownQuestion(card, card.lastMet));
    if (!left.includes(card)) return null;

    const shown = toShownQuestion(card, card.day);
    const command: CardCommand = {
      type: 'review',
      learnerId,
      courseId: card.courseId,
      moduleId,
      questionId,
      day: today,
      correct: isCorrect(shown, requireAnswer(shown, answer)),
      finishesRound: unanswered === 1,
      lastMet: card.day,
    };
    const { state } = await this.store.execute(cardStream(command), command, context);
    this.live.notify(learnerId, { type: 'review' });
    return toAnswerFeedback({ ...card, ...state }, shown);
  }

  private async loadRound(actor: Actor) {
    const today = learnerDay(this.clock.now(), actor);
    const stored = await this.cards.listByLearner(actor.id);
    // An answer counts for the day even if its question has been withdrawn since.
    const done = stored.filter((card) => isDoneOn(today, card));
    const open = stored.length > 0 ? await this.listOpenCards(actor, stored, today) : [];
    // Cards that are held back stay in the round, which cannot be finished without them.
    const remaining = selectRemainingCards(open, done.length, today);
    const isAskable = (card: OpenCard) => !card.isHeldBack;
    return {
      today,
      cards: open.filter(isAskable),
      done,
      left: remaining.filter(isAskable),
      unanswered: remaining.length,
    };
  }

  /**
   * Over the modules that are open, as they stand now. A question added after a pass is due, unless
   * the quiz draws from a pool, most of which a learner is never meant to meet.
   */
  private async listOpenCards(
    actor: Actor,
    stored: StoredCard[],
    today: string,
  ): Promise<OpenCard[]> {
    const moduleIds = [...new Set(stored.map(({ moduleId }) => moduleId))];
    const progress = await this.learning.listInModules(actor.id, moduleIds);
    const seed = await this.getShuffleSeed(actor.id);

    const cards: OpenCard[] = [];
    for (const outline of await this.outlines.listOpenTo(actor, moduleIds)) {
      const { moduleId, courseId, quiz, quickQuestions } = outline;
      const findCard = (id: string) =>
        stored.find((card) => card.moduleId === moduleId && card.questionId === id);

      for (const question of quickQuestions) {
        const card = findCard(question.id);
        if (card) cards.push({ ...card, ...AS_QUICK_QUESTION, courseId, question, seed });
      }
      if (!quiz) continue;

      const quizPassed = progress.some((each) => each.moduleId === moduleId && each.quizPassed);
      const isHeldBack =
        !quizPassed && (await this.attempts.hasUngradedAttempt(actor.id, moduleId));
      const settings = {
        shuffleOptions: quiz.shuffleOptions ?? true,
        showsKey: quizPassed,
        isHeldBack,
      };
      const takesUnmet = quizPassed && countAsked(quiz) === quiz.questions.length;
      for (const question of quiz.questions) {
        const known = findCard(question.id);
        if (!known && !takesUnmet) continue;
        const card = known ?? {
          learnerId: actor.id,
          moduleId,
          questionId: question.id,
          day: NEVER,
          dueDay: today,
          correct: true,
          reviewed: false,
        };
        cards.push({ ...card, ...settings, courseId, question, seed });
      }
    }
    return cards;
  }

  /**
   * The id of the learner's first event. It is random and never shown to them, so they cannot work
   * out the written order from it, and it is the same on every replica and after a rebuild.
   */
  private async getShuffleSeed(learnerId: string): Promise<string> {
    const [first] = await this.log.readByOwner(learnerId, { limit: 1 });
    if (!first) throw new Error('A learner with review cards has no events');
    return first.id;
  }

  /** The XP follows the last answer by a moment, so the cards are asked too. */
  private async isRewarded(learnerId: string, today: string, done: StoredCard[]): Promise<boolean> {
    if (done.some(({ finishesRound }) => finishesRound)) return true;
    const entries = await this.xp.listSince(learnerId, today);
    return entries.some(({ kind, day }) => kind === 'review-day' && day === today);
  }
}
