import { createEventLog, createJournal, type Service } from '@academy/event-sourcing';
import {
  createIdempotencyKeys,
  createJobs,
  indexJobOrder,
  keepFailedJobs,
} from '@academy/platform';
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
import { versionProjections } from './migrations/1798800000000-version-projections';
import { journalMentor } from './migrations/1798600000012-journal-mentor';
import { RemoveQuotedComments } from './migrations/1798700000020-remove-quoted-comments';
import { addModelFailures } from './migrations/1798700000042-add-model-failures';
import { MentorRecovery } from './recovery/mentor.recovery';
import { Model } from './model/model';
import { ModelFailuresRepository } from './model/model-failures.repository';
import { ModelStatusController } from './model/model-status.controller';
import { Allowances } from './usage/allowances';
import { exchangeRows } from './usage/exchange.projection';
import { UsageController } from './usage/usage.controller';

export { firstAnswer, libraryOf } from './answers/offline';
export type { Refusal as ModelRefusal } from './model/client';
export { failureReason as modelFailureReason } from './model/failure-reason';
export { listModels } from './model/list-models';

export const mentor: Service = {
  name: 'mentor',
  migrations: [
    createEventLog,
    createJobs,
    keepFailedJobs,
    indexJobOrder,
    createMentor,
    createIdempotencyKeys,
    createJournal,
    journalMentor,
    RemoveQuotedComments,
    addModelFailures,
    versionProjections,
  ],
  controllers: [
    AskController,
    ConversationController,
    UsageController,
    ModelStatusController,
    GapsController,
    PersonalDataController,
  ],
  providers: [
    Libraries,
    SourcesRepository,
    Turns,
    Gaps,
    Allowances,
    Model,
    ModelFailuresRepository,
    MentorRecovery,
  ],
  projections: [sources, exchangeRows, tombstones],
  reactions: [ErasureReaction],
  recovery: MentorRecovery,
};
