import { MINUTE, SECOND, withTimeout } from '@academy/platform';
import { join } from 'node:path';
import { SHARE_ENV, Worker } from 'node:worker_threads';
import type { ModelConfig } from './model-config';
import { readJson, TOKENIZER_FILE, type ModelFiles } from './model-files';
import { firstLine, missingRuntime, ModelError, unusableModel } from './model.errors';

export interface ThreadData extends Pick<ModelConfig, 'pooling' | 'maxTokens'> {
  weightsPath: string;
  tokenizerPath: string;
  tokenizerConfig: object;
  /** A lock, which is 1 while the thread is inside the runtime. */
  nativeCall: Int32Array;
}

export type ThreadReply =
  { type: 'vector'; vector: Float32Array } | { type: 'error' | 'no-runtime'; message: string };

interface ThreadOptions {
  signal?: AbortSignal;
  onCrash?: (error: ModelError) => void;
  /** How long loading, or one text, may take. */
  timeoutMs?: number;
  script?: URL;
}

interface Task {
  text: string;
  resolve(vector: Float32Array): void;
  reject(error: Error): void;
}

const EXIT_WAIT_MS = 10 * SECOND;

/**
 * Gives the model's thread one text at a time. The thread is asked to end, and never terminated,
 * because terminating it inside the runtime aborts the process.
 */
export class EmbedderThread {
  private readonly worker: Worker;
  private readonly exited: Promise<void>;
  private readonly waiting = { question: [] as Task[], passage: [] as Task[] };
  private current?: Task;
  private watchdog?: NodeJS.Timeout;
  private isLoaded = false;
  private isStuck = false;
  private endedBy?: Error;

  static async start(
    files: ModelFiles,
    { pooling, maxTokens }: ModelConfig,
    options: ThreadOptions = {},
  ): Promise<EmbedderThread> {
    const data = {
      weightsPath: join(files.folder, files.weights),
      tokenizerPath: join(files.folder, TOKENIZER_FILE),
      tokenizerConfig: await readJson(files, 'tokenizer_config.json'),
      pooling,
      maxTokens,
      nativeCall: new Int32Array(new SharedArrayBuffer(4)),
    };
    const { signal } = options;
    signal?.throwIfAborted();

    const thread = new EmbedderThread(data, options);
    const abort = () => void thread.close();
    signal?.addEventListener('abort', abort);
    try {
      // Once it has loaded, the thread embeds a text of its own.
      await new Promise((resolve, reject) => {
        thread.expectReply({ text: '', resolve, reject });
      });
      return thread;
    } catch (error) {
      await thread.close();
      throw error;
    } finally {
      signal?.removeEventListener('abort', abort);
    }
  }

  private constructor(
    data: ThreadData,
    private readonly options: ThreadOptions,
  ) {
    this.worker = new Worker(options.script ?? new URL('embedder.worker.js', import.meta.url), {
      workerData: data,
      execArgv: [],
      // The runtime reads the process's real environment, where the thread turns telemetry off.
      env: SHARE_ENV,
      // By default, short-lived garbage alone would come to take tens of megabytes.
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    const leaveRuntime = () => {
      takeLock(data.nativeCall);
    };
    process.on('exit', leaveRuntime);

    this.worker.on('message', (reply: ThreadReply) => {
      this.onReply(reply);
    });
    this.worker.on('error', (error) => {
      this.crash(firstLine(error.message));
    });
    this.exited = new Promise((resolve) => {
      this.worker.on('exit', (code) => {
        process.off('exit', leaveRuntime);
        this.crash(`it ended with code ${code}`);
        resolve();
      });
    });
  }

  embed(text: string, kind: 'question' | 'passage'): Promise<Float32Array> {
    if (this.endedBy) return Promise.reject(this.endedBy);
    return new Promise((resolve, reject) => {
      this.waiting[kind].push({ text, resolve, reject });
      if (!this.current) this.sendNext();
    });
  }

  /** Waits for no more than the text that is being embedded. */
  async close(): Promise<void> {
    this.end(new Error('The embedder is closed'));
    if (this.isStuck) return;
    this.worker.ref();
    await withTimeout(EXIT_WAIT_MS, this.exited).catch(() => {
      this.worker.unref();
    });
  }

  private sendNext(): void {
    const task = this.waiting.question.shift() ?? this.waiting.passage.shift();
    if (!task) return;
    this.expectReply(task);
    this.worker.postMessage(task.text);
  }

  /** Only the watchdog keeps the process alive, so an idle thread does not. */
  private expectReply(task: Task): void {
    this.current = task;
    this.worker.unref();
    this.watchdog = setTimeout(
      () => {
        this.isStuck = true;
        this.crash('it stopped answering');
      },
      this.options.timeoutMs ?? 2 * MINUTE,
    );
  }

  private onReply(reply: ThreadReply): void {
    const task = this.current;
    if (!task) return;
    this.current = undefined;
    clearTimeout(this.watchdog);

    if (reply.type === 'vector') {
      this.isLoaded = true;
      task.resolve(new Float32Array(reply.vector));
    } else {
      const toError = reply.type === 'no-runtime' ? missingRuntime : unusableModel;
      task.reject(toError(firstLine(reply.message)));
    }
    this.sendNext();
  }

  private crash(why: string): void {
    if (this.endedBy) return;
    const error = new ModelError(
      `The model’s thread failed: ${why}.`,
      'If this happens again, give the server more memory, or choose a smaller EMBEDDING_MODEL.',
    );
    this.end(error);
    if (this.isLoaded) this.options.onCrash?.(error);
  }

  private end(reason: Error): void {
    if (this.endedBy) return;
    this.endedBy = reason;
    clearTimeout(this.watchdog);
    const { question, passage } = this.waiting;
    for (const task of [this.current, ...question.splice(0), ...passage.splice(0)]) {
      task?.reject(reason);
    }
    this.current = undefined;
    this.worker.postMessage(null);
  }
}

/** Waits until the thread is outside the runtime, and keeps it out. */
function takeLock(lock: Int32Array): void {
  while (Atomics.compareExchange(lock, 0, 0, 1) !== 0) {
    if (Atomics.wait(lock, 0, 1, EXIT_WAIT_MS) === 'timed-out') return;
  }
}
