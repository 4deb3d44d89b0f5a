import { createEventLog, createJournal, type Service } from '@academy/event-sourcing';
import {
  createIdempotencyKeys,
  createJobs,
  indexJobOrder,
  keepFailedJobs,
} from '@academy/platform';
import { AskController } from './conversation/ask.service';
import { ConversationController } from './conversation/conversation.controller';
import { ErasureReaction, tombstones } from './privacy/tombstone.projection';
import { PersonalDataController } from './conversation/conversation.exporter';
import { Turns } from './conversation/turn.repository';
import { Libraries } from './course/course-index.service';
import { sources } from './course/module-source';
import { SourcesRepository } from './course/source.repository';
import { Gaps } from './gaps/gap.service';
import { GapsController } from './gaps/gap.controller';
import { createMentor } from './migrations/1798185600006-create-mentor';
import { versionProjections } from './migrations/1798800000000-version-projections';
import { journalMentor } from './migrations/1798600000012-journal-mentor';
import { RemoveQuotedComments } from './migrations/1798700000020-remove-quoted-comments';
import { addModelFailures } from './migrations/1798700000042-add-model-failures';
import { MentorRecovery } from './mentor.recovery';
import { Model } from './model/model.client';
import { ModelFailuresRepository } from './model/model-failure.repository';
import { ModelStatusController } from './model/model-status.controller';
import { Allowances } from './usage/model-quota.service';
import { exchangeRows } from './exchanges/exchange.projection';
import { UsageController } from './usage/usage.controller';

export { firstAnswer, libraryOf } from './answers/without-database';
export type { Refusal as ModelRefusal } from './model/openai-sdk';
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
