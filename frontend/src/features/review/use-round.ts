import type {
  QuestionAnswer,
  ReviewQuestion,
  ReviewRound,
  ReviewVerdict,
} from '@academy/api-types';
import { toAnswerInput } from '@academy/contracts/questions';
import { useMutation, useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { hasStatus } from '../../shared/api/errors';
import { refreshStats } from '../../shared/course/queries';
import { refreshPath, refreshReview, reviewQuery } from '../../shared/learning/queries';
import { refreshRewards } from '../../shared/rewards/queries';
import { useStudyTime } from '../../shared/study-time/use-study-time';
import { answerReviewQuestion } from './queries';

/** One question's time on the screen. */
export interface Turn {
  question: ReviewQuestion;
  number: number;
  roundSize: number;
  /** What finishing the round earns. */
  xp: number;
  answer?: QuestionAnswer;
  feedback?: ReviewVerdict;
}

export type AnsweredTurn = Required<Turn>;

/** Question ids are unique only within a module. */
export const questionKey = ({ moduleId, questionId }: ReviewQuestion) =>
  `${moduleId}/${questionId}`;

function firstTurn({ questions, answeredToday, xp }: ReviewRound): Turn | undefined {
  const [question] = questions;
  const roundSize = answeredToday + questions.length;
  return question && { question, number: answeredToday + 1, roundSize, xp };
}

/** Lets the round go on even if reading it again is slow, or fails. */
async function removeFromRound(client: QueryClient, { question, feedback }: AnsweredTurn) {
  await client.cancelQueries({ queryKey: reviewQuery.queryKey });
  client.setQueryData(reviewQuery.queryKey, (round) => {
    const questions = round?.questions.filter(
      (each) => questionKey(each) !== questionKey(question),
    );
    if (!round || !questions || questions.length === round.questions.length) return round;
    return {
      ...round,
      questions,
      answeredToday: round.answeredToday + 1,
      rightToday: round.rightToday + Number(feedback.correct),
    };
  });
}

/** From the moment an answer is begun, a turn stays on the screen, whatever the server says next. */
export function useRound(round: ReviewRound) {
  const client = useQueryClient();
  const [pinnedTurn, setPinnedTurn] = useState<Turn>();
  const [answeredTurns, setAnsweredTurns] = useState<AnsweredTurn[]>([]);
  const turn = pinnedTurn ?? firstTurn(round);
  useStudyTime(turn?.question.moduleId, { inReview: true });

  const answer = useMutation({
    async mutationFn(answered: Omit<AnsweredTurn, 'feedback'>): Promise<AnsweredTurn> {
      const { moduleId, questionId } = answered.question;
      const feedback = await answerReviewQuestion({
        moduleId,
        questionId,
        ...toAnswerInput(answered.question, answered.answer),
      });
      return { ...answered, feedback };
    },

    async onSuccess(result) {
      await removeFromRound(client, result);
      setPinnedTurn(result);
      setAnsweredTurns((earlier) => [...earlier, result]);
      void refreshReview(client);
      void refreshPath(client);
      void refreshStats(client);
      void refreshRewards(client);
    },

    async onError(error) {
      if (!hasStatus(error, 409)) return;
      await refreshReview(client);
      setPinnedTurn(undefined);
    },
  });

  return {
    turn,
    /** The turns of this visit, which may be only the end of the round. */
    answeredTurns,
    error: answer.error,
    isChecking: answer.isPending,
    choose: (given: QuestionAnswer | null) => {
      answer.reset();
      if (turn) setPinnedTurn({ ...turn, answer: given ?? undefined });
    },
    check: () => {
      if (turn?.answer !== undefined) answer.mutate({ ...turn, answer: turn.answer });
    },
    goToNext: () => {
      setPinnedTurn(undefined);
    },
  };
}
