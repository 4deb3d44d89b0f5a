import type { EmbeddingModelStatus } from '@academy/contracts';
import { Clock, HOUR, Log, SECOND, Settings, Worker } from '@academy/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { openEmbedder, type Embedder } from './embedder';
import { toModelSource, toOverrides, type ModelSource } from './model-source';
import { toModelError, type ModelError } from './model.errors';

const FIRST_RETRY_MS = 15 * SECOND;
const LONGEST_RETRY_MS = HOUR;

/** Gets the embedding model in the background, and again whenever it fails. */
@Injectable()
export class EmbeddingModelService implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly listeners: (() => void)[] = [];
  private readonly stopping = new AbortController();
  private worker?: Worker;
  private opened?: Embedder;
  private attempt?: 'loading' | 'downloading';
  private failure?: { error: ModelError; retryAt: Date };
  /** A success does not reset it, so a thread that keeps crashing is started ever more rarely. */
  private failures = 0;

  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Nothing while words alone must answer. Read it for each use, as a crash replaces it. */
  get embedder(): Embedder | undefined {
    return this.opened;
  }

  get status(): Omit<EmbeddingModelStatus, 'waitingCourses'> {
    const model = this.settings.EMBEDDING_MODEL;
    if (model === 'off') return { state: 'off', model: null, failure: null };
    if (this.opened) return { state: 'ready', model, failure: null };
    if (this.attempt || !this.failure) {
      return { state: this.attempt ?? 'loading', model, failure: null };
    }
    const { error, retryAt } = this.failure;
    const failure = { reason: error.message, advice: error.advice, retryAt: retryAt.toISOString() };
    return { state: 'failed', model, failure };
  }

  /** Calls the listener each time the model becomes ready, and at once if it is. */
  onReady(listener: () => void): void {
    this.listeners.push(listener);
    if (this.opened) listener();
  }

  /** A command that only borrows the service's providers does not run this. */
  onApplicationBootstrap(): void {
    const source = toModelSource(this.settings);
    if (!source) return;

    const step = async () => {
      if (this.isDue()) await this.open(source);
      return false;
    };
    this.worker = new Worker({ name: 'embedding-model', log: this.log, pollMs: 5 * SECOND, step });
    this.worker.start();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.worker?.stop();
    const { opened } = this;
    this.opened = undefined;
    await opened?.close();
  }

  private isDue(): boolean {
    return !this.opened && (!this.failure || this.failure.retryAt <= this.clock.now());
  }

  private async open(source: ModelSource): Promise<void> {
    const { signal } = this.stopping;
    this.attempt = 'loading';
    try {
      this.opened = await openEmbedder({
        source,
        overrides: toOverrides(this.settings),
        signal,
        onDownload: () => (this.attempt = 'downloading'),
        onCrash: (error) => {
          this.fail(error);
        },
      });
    } catch (error) {
      if (!signal.aborted) this.fail(toModelError(error));
      return;
    } finally {
      this.attempt = undefined;
    }
    this.failure = undefined;
    this.log.info('The embedding model is ready', { model: this.settings.EMBEDDING_MODEL });
    for (const listener of this.listeners) listener();
  }

  /** Logs only the first failure of a run, since a server with no network fails for ever. */
  private fail(error: ModelError): void {
    if (!this.failure) {
      const details = { reason: error.message, advice: error.advice };
      this.log.warn('The mentor has no embedding model, and searches by words alone', details);
    }
    const waitMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    this.failure = { error, retryAt: this.clock.after(waitMs) };
    this.opened = undefined;
  }
}
