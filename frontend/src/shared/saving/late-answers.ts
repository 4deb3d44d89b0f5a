import { createStorageItem } from '../lib/storage-item';
import { createStore } from '../lib/store';
import type { Work } from './change';

export type LateAnswer = Extract<Work, { kind: 'answer' }>;

const MAX_STORED = 200;

const isList = (value: unknown): value is LateAnswer[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'object' && item !== null);

/** One user's answers that reached the server after their attempt had ended, for its result to own up to. */
export class LateAnswers {
  private readonly storage;
  readonly all;

  constructor(userId: string) {
    this.storage = createStorageItem('localStorage', `academy.late-answers.${userId}`, isList);
    this.all = createStore(this.storage.read() ?? []);
  }

  add(answer: LateAnswer) {
    this.all.set([...(this.storage.read() ?? this.all.get()), answer].slice(-MAX_STORED));
    this.storage.write(this.all.get());
  }

  /** Another tab may have added some. */
  reload() {
    this.all.set(this.storage.read() ?? this.all.get());
  }
}
