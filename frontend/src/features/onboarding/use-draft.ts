import type { User } from '@academy/api-types';
import { useEffect, useState } from 'react';
import { createStorageItem, isShapedLike } from '../../shared/lib/storage-item';
import {
  NO_ANSWERS,
  readStoredAnswers,
  storedAnswers,
  type Answers,
} from '../../shared/onboarding/stored-answers';
import { showToast } from '../../shared/ui/toasts';
import { listMissing, STEPS } from './steps';

const LAST = STEPS.length - 1;

/** Unfinished answers, so that a reload or a slip of the Back button loses none. */
export const storedDraft = (userId = 'visitor') =>
  createStorageItem('sessionStorage', `academy.onboarding.draft.${userId}`, (value) =>
    isShapedLike(NO_ANSWERS, value),
  );

function firstUnfinished(answers: Answers) {
  const index = STEPS.findIndex((step) => listMissing(step, answers).length > 0);
  return index === -1 ? LAST : index;
}

function getInitialState(user: User | null, saved: Answers | null) {
  const draft = storedDraft(user?.id).read();
  const storedCopy = readStoredAnswers(user);
  const resumed = draft ?? (user && storedCopy);
  if (resumed) return { answers: resumed, index: firstUnfinished(resumed), isBack: !draft };

  const account = user && {
    firstName: user.firstName,
    lastName: user.lastName ?? '',
    email: user.email,
  };
  return { answers: storedCopy ?? saved ?? { ...NO_ANSWERS, ...account }, index: 0, isBack: false };
}

/** The answers being edited and the step on show. `saved` is what the account already holds. */
export function useDraft(user: User | null, saved: Answers | null) {
  const [start] = useState(() => getInitialState(user, saved));
  const [answers, setAnswers] = useState(start.answers);
  const [index, setIndex] = useState(start.index);

  useEffect(() => {
    if (!start.isBack) return;
    storedAnswers.write(null);
    showToast({ title: 'Welcome back!', description: 'Your answers are as you left them.' });
  }, [start]);

  const userId = user?.id;
  useEffect(() => {
    if (start.isBack || answers !== start.answers) storedDraft(userId).write(answers);
  }, [answers, start, userId]);

  function change(changes: Partial<Answers>) {
    setAnswers({ ...answers, ...changes });
  }

  return { answers, change, index, setIndex, isLast: index === LAST };
}
