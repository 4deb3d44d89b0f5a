import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { ExchangeRepository } from './exchange.repository';

/** A row for each question, without its words. It stays when the learner is erased. */
@Projection()
export class ExchangeProjection implements Projection {
  readonly name = 'exchanges';
  readonly version = 1;
  readonly tables = ['mentor.exchanges'];

  constructor(private readonly exchanges: ExchangeRepository) {}

  readonly on: EventHandlers = {
    'academy.mentor.question-asked.v1': ({ data, time }) => this.exchanges.create(data, time),
    'academy.mentor.model-requested.v1': ({ data, time }) =>
      this.exchanges.createModelRequest(data, time),
    'academy.mentor.model-finished.v1': ({ data }) => this.exchanges.saveOutcome(data),
    'academy.mentor.answer-rated.v1': ({ data }) =>
      this.exchanges.saveRating(data.exchangeId, data.rating),
  };
}
