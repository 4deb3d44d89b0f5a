import type { Service } from '@academy/event-sourcing';
import { MentorModule } from './mentor.module';
import { MentorRecovery } from './mentor.recovery';
import { migrations } from './migrations';

export { buildCourseIndex, firstAnswer, type CourseContents } from './answers/without-database';
export { readMarkdownCourse } from './course/markdown-course';
export { toModuleSource } from './course/module-source';
export type { Embedder } from './embeddings/embedder';
export { inspectEmbeddingModel } from './embeddings/inspect-model';
export { openSharedEmbedder, sharedModelSettings } from './embeddings/shared-embedder';
export { failureReason as modelFailureReason } from './model/failure-reason';
export { listModels } from './model/list-models';
export type { ProviderError } from './model/openai-sdk';

export const mentor: Service = {
  name: 'mentor',
  module: MentorModule,
  migrations,
  recovery: MentorRecovery,
};
