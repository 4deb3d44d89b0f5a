import type { Call } from '../call';

export interface ModelFailure {
  /** The last time that a call failed so. */
  at: string;
  /** It holds no key, and none of the learner's words. */
  reason: string;
}

/** The model that finds passages by meaning. Unless it is `ready`, words alone answer. */
export interface EmbeddingModelStatus {
  /** In a cluster, that of the replica that answered. */
  state: 'off' | 'downloading' | 'loading' | 'ready' | 'failed';
  /** A name on the hub, or a folder. Null if it is off. */
  model: string | null;
  /** Null unless it has failed. */
  failure: { reason: string; advice: string; retryAt: string } | null;
  /** The courses with text that the model has yet to read. It is 0 unless the model is ready. */
  waitingCourses: number;
}

/** `GET /api/admin/mentor/model`. */
export interface ModelStatus {
  /** Null if there is none. */
  model: string | null;
  /** The last five different reasons of the past week, newest first. */
  failures: ModelFailure[];
  embeddings: EmbeddingModelStatus;
}

declare module '../call' {
  interface Calls {
    'mentor.model-status': Call<null, ModelStatus>;
  }
}
