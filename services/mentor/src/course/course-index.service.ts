import { Log, MINUTE, withTimeout, Worker } from '@academy/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Embedder } from '../embeddings/embedder';
import { EmbeddingModelService } from '../embeddings/embedding-model.service';
import { SavedAnswerRepository } from '../saved-answers/saved-answer.repository';
import { CourseEmbedder } from './course-embedder';
import type { CourseIndex } from './course-index';
import { CourseIndexer } from './course-indexer';
import { SourceRepository } from './source.repository';
import { VectorRepository } from './vector.repository';

/** Beyond this many passages, the courses that were asked about longest ago leave the memory. */
const PASSAGES_IN_MEMORY = 40_000;
/** How long a question waits for vectors. Those of an edit, or of an ordinary course, come sooner. */
const EMBEDDING_PATIENCE_MS = 1500;

interface LoadedCourse {
  indexer: CourseIndexer;
  embedding?: CourseEmbedder;
}

/** Each course has its own index, so that nothing of one can reach an answer about another. */
@Injectable()
export class CourseIndexService implements OnApplicationBootstrap, OnModuleDestroy {
  private lastTried = '';
  private readonly stopping = new AbortController();
  private readonly courses = new LRUCache<string, { loaded: LoadedCourse }>({
    maxSize: PASSAGES_IN_MEMORY,
    // A course that is longer than the limit stays all the same, with room for a few others.
    sizeCalculation: ({ loaded }) =>
      Math.min(loaded.indexer.retriever.size + 1, PASSAGES_IN_MEMORY * 0.75),
  });

  /** Embeds ahead of the questions, so that they seldom have to wait for that. */
  private readonly worker = new Worker({
    name: 'embeddings',
    log: this.log,
    pollMs: MINUTE,
    step: () => this.embedNextCourse(),
  });

  constructor(
    private readonly sources: SourceRepository,
    private readonly savedAnswers: SavedAnswerRepository,
    private readonly vectors: VectorRepository,
    private readonly model: EmbeddingModelService,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.model.onReady(() => {
      this.worker.start();
      this.worker.wake();
    });
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.worker.stop();
  }

  noticeEdit(): void {
    this.worker.wake();
  }

  async getCurrent(courseId: string): Promise<CourseIndex> {
    const { courseIndex, embedding } = await this.load(courseId, this.model.embedder);
    if (embedding) {
      const caughtUp = embedding.catchUp();
      const patience = embedding.startedAt + EMBEDDING_PATIENCE_MS - performance.now();
      // Words answer for whatever has no vectors yet. The worker tries again, and logs a failure.
      await withTimeout(Math.max(0, patience), caughtUp).catch(() => undefined);
    }
    return courseIndex;
  }

  /** How many courses have text that is still found by its words alone. */
  async countWaiting(): Promise<number> {
    const { embedder } = this.model;
    return embedder ? (await this.vectors.listWaiting(embedder.id)).length : 0;
  }

  private async load(courseId: string, embedder: Embedder | undefined) {
    const loaded = this.courses.get(courseId)?.loaded ?? { indexer: this.createIndexer(courseId) };
    this.courses.set(courseId, { loaded });
    const courseIndex = await loaded.indexer.getCurrent();
    // The cache measures an entry only when it is given a new one.
    this.courses.set(courseId, { loaded });

    if (loaded.embedding?.embedder !== embedder) {
      const { retriever } = loaded.indexer;
      retriever.meaning = undefined;
      loaded.embedding =
        embedder &&
        new CourseEmbedder(embedder, retriever, this.vectors, courseId, this.stopping.signal);
    }
    return { courseIndex, embedding: loaded.embedding };
  }

  private createIndexer(courseId: string): CourseIndexer {
    const { sources, savedAnswers } = this;
    return new CourseIndexer(
      {
        readDigest: (id) => sources.readDigest(id),
        listVersions: (id) => sources.listVersions(id),
        findModule: (moduleId, id) => sources.findModule(moduleId, id),
        listTools: (id) => sources.listTools(id),
        listSavedAnswers: (id) => savedAnswers.listByCourse(id),
      },
      courseId,
    );
  }

  private async embedNextCourse(): Promise<boolean> {
    const { embedder } = this.model;
    if (!embedder) return false;

    const waiting = await this.vectors.listWaiting(embedder.id);
    // They take turns, so that one that fails or keeps changing does not hold up the others.
    const next =
      waiting[waiting.findIndex(({ courseId }) => courseId === this.lastTried) + 1] ?? waiting[0];
    if (!next) {
      await this.vectors.deleteAbandoned();
      return false;
    }

    this.lastTried = next.courseId;
    try {
      const { embedding } = await this.load(next.courseId, embedder);
      await embedding?.finish(next.digest);
    } catch (error) {
      if (!this.stopping.signal.aborted) throw error;
    }
    return true;
  }
}
