import { createStore } from '../lib/store';
import { stored } from '../lib/stored';
import type { Work } from './change';

export type LateAnswer = Extract<Work, { kind: 'answer' }>;

const MOST_KEPT = 200;

const isList = (value: unknown): value is LateAnswer[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'object' && item !== null);

/** One user's answers that reached the server after their attempt had ended, for its result to own up to. */
export class LateAnswers {
  private readonly kept;
  readonly all;

  constructor(userId: string) {
    this.kept = stored('localStorage', `academy.late-answers.${userId}`, isList);
    this.all = createStore(this.kept.read() ?? []);
  }

  add(answer: LateAnswer) {
    this.all.set([...(this.kept.read() ?? this.all.get()), answer].slice(-MOST_KEPT));
    this.kept.write(this.all.get());
  }

  /** Another tab may have added some. */
  reread() {
    this.all.set(this.kept.read() ?? this.all.get());
  }
}
