import type { ReviewQuestion, ReviewRound, ReviewVerdict } from '@academy/api-types';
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
  option?: number;
  verdict?: ReviewVerdict;
}

export type JudgedTurn = Required<Turn>;

/** Question ids are unique only within a module. */
export const keyOf = ({ moduleId, questionId }: ReviewQuestion) => `${moduleId}/${questionId}`;

function firstTurn({ questions, answeredToday, xp }: ReviewRound): Turn | undefined {
  const [question] = questions;
  const roundSize = answeredToday + questions.length;
  return question && { question, number: answeredToday + 1, roundSize, xp };
}

/** Lets the round go on even if reading it again is slow, or fails. */
async function strikeOff(client: QueryClient, { question, verdict }: JudgedTurn) {
  await client.cancelQueries({ queryKey: reviewQuery.queryKey });
  client.setQueryData(reviewQuery.queryKey, (round) => {
    const questions = round?.questions.filter((each) => keyOf(each) !== keyOf(question));
    if (!round || !questions || questions.length === round.questions.length) return round;
    return {
      ...round,
      questions,
      answeredToday: round.answeredToday + 1,
      rightToday: round.rightToday + Number(verdict.correct),
    };
  });
}

/** From the moment an option is chosen, a turn is held against whatever the server says next. */
export function useRound(round: ReviewRound) {
  const client = useQueryClient();
  const [held, setHeld] = useState<Turn>();
  const [judged, setJudged] = useState<JudgedTurn[]>([]);
  const turn = held ?? firstTurn(round);
  useStudyTime(turn?.question.moduleId, { inReview: true });

  const answer = useMutation({
    async mutationFn(answered: Omit<JudgedTurn, 'verdict'>): Promise<JudgedTurn> {
      const { moduleId, questionId } = answered.question;
      const verdict = await answerReviewQuestion({ moduleId, questionId, option: answered.option });
      return { ...answered, verdict };
    },

    async onSuccess(result) {
      await strikeOff(client, result);
      setHeld(result);
      setJudged((earlier) => [...earlier, result]);
      for (const refresh of [refreshReview, refreshPath, refreshStats, refreshRewards]) {
        void refresh(client);
      }
    },

    async onError(error) {
      if (!hasStatus(error, 409)) return;
      await refreshReview(client);
      setHeld(undefined);
    },
  });

  return {
    turn,
    /** The turns of this visit, which may be only the end of the round. */
    judged,
    error: answer.error,
    isChecking: answer.isPending,
    choose: (option: number) => {
      answer.reset();
      if (turn) setHeld({ ...turn, option });
    },
    check: () => {
      if (turn?.option !== undefined) answer.mutate({ ...turn, option: turn.option });
    },
    moveOn: () => {
      setHeld(undefined);
    },
  };
}
