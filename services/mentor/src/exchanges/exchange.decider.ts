import {
  notFound,
  type ExchangeEvent,
  type ModelFinished,
  type ModelRequested,
  type QuestionAsked,
  type Rating,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export type ExchangeCommand =
  | { type: 'ask'; asked: QuestionAsked }
  | { type: 'request-model'; requested: ModelRequested }
  | ({ type: 'finish' } & Pick<ModelFinished, 'outcome' | 'tokens'>)
  | { type: 'rate'; learnerId: string; rating: Rating | null }
  | { type: 'dismiss-gap' };

export type Exchange = Pick<QuestionAsked, 'exchangeId' | 'learnerId' | 'courseId' | 'isGap'> & {
  rating: Rating | null;
};

/** One question, or other use of the model, and what became of it, without its words. */
export const exchangeDecider: Decider<Exchange | null, ExchangeCommand, ExchangeEvent> = {
  initial: null,

  decide(command, state) {
    if (command.type === 'ask') {
      return state ? [] : [{ type: 'academy.mentor.question-asked.v1', data: command.asked }];
    }
    if (command.type === 'request-model') {
      return state ? [] : [{ type: 'academy.mentor.model-requested.v1', data: command.requested }];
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
    if (type === 'academy.mentor.model-requested.v1')
      return { ...data, isGap: false, rating: null };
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
