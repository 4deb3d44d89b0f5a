import {
  notFound,
  type ExchangeEvent,
  type ModelFinished,
  type QuestionAsked,
  type Rating,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export type ExchangeCommand =
  | { type: 'ask'; asked: QuestionAsked }
  | ({ type: 'finish' } & Pick<ModelFinished, 'outcome' | 'tokens'>)
  | { type: 'rate'; learnerId: string; rating: Rating | null }
  | { type: 'dismiss-gap' };

export type Exchange = QuestionAsked & { rating: Rating | null };

/** One question and what became of it, without its words. */
export const exchangeDecider: Decider<Exchange | null, ExchangeCommand, ExchangeEvent> = {
  initial: null,

  decide(command, state) {
    if (command.type === 'ask') {
      return state ? [] : [{ type: 'academy.mentor.question-asked.v1', data: command.asked }];
    }
    if (!state) throw notFound('Message');

    const ids = { exchangeId: state.exchangeId, learnerId: state.learnerId };
    switch (command.type) {
      case 'finish': {
        const { outcome, tokens } = command;
        return [{ type: 'academy.mentor.model-finished.v1', data: { ...ids, outcome, tokens } }];
      }
      case 'rate': {
        const { learnerId, rating } = command;
        if (learnerId !== state.learnerId) throw notFound('Message');
        if (rating === state.rating) return [];
        return [{ type: 'academy.mentor.answer-rated.v1', data: { ...ids, rating } }];
      }
      case 'dismiss-gap':
        return [{ type: 'academy.mentor.gap-dismissed.v1', data: ids }];
    }
  },

  evolve(state, { type, data }) {
    if (type === 'academy.mentor.question-asked.v1') return { ...data, rating: null };
    if (type === 'academy.mentor.answer-rated.v1' && state)
      return { ...state, rating: data.rating };
    return state;
  },
};

export const exchangeStream = (exchangeId: string, learnerId: string) => ({
  name: `exchange-${exchangeId}`,
  decider: exchangeDecider,
  owner: learnerId,
});
