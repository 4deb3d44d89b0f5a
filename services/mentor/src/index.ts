import { createEventLog, type Service } from '@academy/event-sourcing';
import { createIdempotencyKeys, createJobs } from '@academy/platform';
import { AskController } from './conversation/ask.controller';
import { ConversationController } from './conversation/conversation.controller';
import { ErasureReaction, tombstones } from './conversation/erasure';
import { PersonalDataController } from './conversation/personal-data.controller';
import { Turns } from './conversation/turns';
import { Libraries } from './course/libraries';
import { sources } from './course/sources.projection';
import { SourcesRepository } from './course/sources.repository';
import { Gaps } from './gaps/gaps';
import { GapsController } from './gaps/gaps.controller';
import { createMentor } from './migrations/1798185600006-create-mentor';
import { Model } from './model/model';
import { Allowances } from './usage/allowances';
import { exchangeRows } from './usage/exchange.projection';
import { UsageController } from './usage/usage.controller';

export { firstAnswer, libraryOf } from './answers/offline';

export const mentor: Service = {
  name: 'mentor',
  migrations: [createEventLog, createJobs, createMentor, createIdempotencyKeys],
  entities: [],
  controllers: [
    AskController,
    ConversationController,
    UsageController,
    GapsController,
    PersonalDataController,
  ],
  providers: [Libraries, SourcesRepository, Turns, Gaps, Allowances, Model],
  projections: [sources, exchangeRows, tombstones],
  reactions: [ErasureReaction],
};
