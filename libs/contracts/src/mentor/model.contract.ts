import type { Call } from '../call';

export interface ModelFailure {
  /** The last time that a call failed so. */
  at: string;
  /** It holds no key, and none of the learner's words. */
  reason: string;
}

/** `GET /api/admin/mentor/model`. */
export interface ModelStatus {
  /** Null if there is none. */
  model: string | null;
  /** The last five different reasons of the past week, newest first. */
  failures: ModelFailure[];
}

declare module '../call' {
  interface Calls {
    'mentor.model-status': Call<null, ModelStatus>;
  }
}
