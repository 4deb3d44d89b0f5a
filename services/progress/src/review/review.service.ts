import {
  type Actor,
  conflict,
  type Question,
  type Quiz,
  type RequestContext,
  type ReviewAnswer,
  type ReviewRound,
  type ReviewVerdict,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, daysBetween, learnerDay, LiveUpdates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Learnings } from '../learning/learning.service';
import { Outlines } from '../outlines/outline.service';
import { checkOption } from '../quiz/quiz-attempt.decider';
import { QuizAttempts } from '../quiz/quiz-attempt.service';
import { withShuffledOptions } from '../quiz/shuffle-options';
import { WORTH } from '../xp/xp-rules';
import { Ledger } from '../xp/xp.repository';
import { cardStream } from './card.decider';
import { cardsOf } from './card.projection';
import { isDoneOn, leftInRound, type StoredCard } from './round-selection';
import { roundEndingStream } from './round-ending.decider';
import { shuffleSeedOf } from './shuffle-seed.repository';

/** A card with its question as that stands now. */
interface OpenCard extends StoredCard {
  question: Question;
  quiz: Quiz;
  quizPassed: boolean;
  /** An attempt at its quiz is open, and a verdict would let the learner try out answers for it. */
  isHeldBack: boolean;
  seed: string;
}

/** Stands for the day on which a question was last met, if it was added after the pass. */
const NEVER = '';

@Injectable()
export class ReviewService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly outlines: Outlines,
    private readonly learnings: Learnings,
    private readonly attempts: QuizAttempts,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
    private readonly live: LiveUpdates,
  ) {}

  /** Also ends a round whose remaining questions were taken away, so that it earns its XP. */
  async read(context: RequestContext<Actor>): Promise<ReviewRound> {
    const learnerId = context.actor.id;
    const { today, cards, done, left, unanswered } = await this.round(context.actor);
    const isRewarded = await this.isRewarded(learnerId, today, done);

    if (done.length > 0 && unanswered === 0 && !isRewarded) {
      const ending = { learnerId, day: today };
      await this.store.execute(roundEndingStream(ending), ending, context);
    }
    return {
      questions: left.map((card) => ({
        moduleId: card.moduleId,
        questionId: card.questionId,
        question: card.question.question,
        options: asShown(card, card.day).options,
        why: card.correct ? (card.dueDay <= today ? 'due' : 'early') : 'missed',
      })),
      answeredToday: done.length,
      rightToday: done.filter(({ correct }) => correct).length,
      total: cards.length,
      xp: left.length > 0 && !isRewarded ? WORTH['review-day'].xp : 0,
    };
  }

  async answer(answer: ReviewAnswer, context: RequestContext<Actor>): Promise<ReviewVerdict> {
    const verdict = await this.db.transaction(() => this.judge(answer, context));
    if (verdict) return verdict;

    // It may have been the last question of the round.
    await this.read(context);
    throw conflict('not_in_round', "This question is not in today's review.");
  }

  private async judge(
    { moduleId, questionId, option }: ReviewAnswer,
    context: RequestContext<Actor>,
  ) {
    const learnerId = context.actor.id;
    await this.db.lock(learnerId);
    const { today, cards, left, unanswered } = await this.round(context.actor);
    const card = cards.find((each) => each.moduleId === moduleId && each.questionId === questionId);

    if (card && isDoneOn(today, card)) return verdictOf(card, asShown(card, card.lastMet));
    if (!card || !left.includes(card)) return null;

    const shown = asShown(card, card.day);
    checkOption(shown, option);
    const correct = option === shown.correctAnswer;
    const meeting = { learnerId, moduleId, questionId, day: today, correct };
    const { state } = await this.store.execute(
      cardStream(meeting),
      { type: 'review', ...meeting, finishesRound: unanswered === 1, lastMet: card.day },
      context,
    );
    this.live.tell(learnerId, { type: 'review' });
    return verdictOf({ ...card, ...state }, shown);
  }

  private async round(actor: Actor) {
    const today = learnerDay(this.clock.now(), actor);
    const stored = await cardsOf(this.db, actor.id);
    // An answer counts for the day even if its question has been withdrawn since.
    const done = stored.filter((card) => isDoneOn(today, card));
    const all = stored.length > 0 ? await this.openCards(actor, stored, today) : [];
    // Cards that are held back stay in the round, which cannot be finished without them.
    const rest = leftInRound(all, done.length, today);
    const askable = (cards: OpenCard[]) => cards.filter(({ isHeldBack }) => !isHeldBack);
    return { today, cards: askable(all), done, left: askable(rest), unanswered: rest.length };
  }

  /** Over the quizzes that are open, as they stand now. A question added after a pass is due. */
  private async openCards(actor: Actor, stored: StoredCard[], today: string): Promise<OpenCard[]> {
    const progress = await this.learnings.all(actor.id);
    const seed = await shuffleSeedOf(this.db, actor.id);
    const cards: OpenCard[] = [];

    for (const { moduleId, quiz } of await this.outlines.openTo(actor)) {
      const own = stored.filter((card) => card.moduleId === moduleId);
      if (own.length === 0 || !quiz) continue;
      const quizPassed = progress.some((each) => each.moduleId === moduleId && each.quizPassed);
      const isHeldBack = !quizPassed && (await this.attempts.hasOpen(moduleId, actor.id));

      const added = { learnerId: actor.id, moduleId, day: NEVER, dueDay: today };
      for (const question of quiz.questions) {
        const met = own.find(({ questionId }) => questionId === question.id);
        if (!met && !quizPassed) continue;
        const card = met ?? { ...added, questionId: question.id, correct: true, reviewed: false };
        cards.push({ ...card, question, quiz, quizPassed, isHeldBack, seed });
      }
    }
    return cards;
  }

  /** The ledger follows the last answer by a moment, so the cards are asked too. */
  private async isRewarded(learnerId: string, today: string, done: StoredCard[]) {
    if (done.some(({ finishesRound }) => finishesRound)) return true;
    const entries = await this.ledger.since(today, learnerId);
    return entries.some(({ kind, day }) => kind === 'review-day' && day === today);
  }
}

/** The order changes with each answer, and not at midnight, when the question may be on a screen. */
function asShown({ seed, question, quiz }: OpenCard, lastMet: string | undefined): Question {
  if (lastMet === undefined) return question;
  return withShuffledOptions(question, quiz, `${seed} ${lastMet}`);
}

function verdictOf({ correct, day, dueDay, quizPassed }: OpenCard, shown: Question): ReviewVerdict {
  const { correctAnswer, explanation, sectionId } = shown;
  return {
    correct,
    ...(quizPassed && { correctAnswer, explanation }),
    sectionId,
    dueDay,
    dueInDays: daysBetween(day, dueDay),
  };
}
