import type { CourseOutline, User } from '@academy/api-types';
import { useEffect, useState } from 'react';
import { createStorageItem, isShapedLike } from '../../shared/lib/storage-item';
import {
  NO_ANSWERS,
  readStoredAnswers,
  readStoredAnswersIn,
  storedAnswers,
  type Answers,
} from '../../shared/onboarding/stored-answers';
import { showToast } from '../../shared/ui/toasts';
import { listMissing, listSteps } from './steps';

/** Unfinished answers, so that a reload or a slip of the Back button loses none. */
export const storedDraft = (courseId: string, userId = 'visitor') =>
  createStorageItem('sessionStorage', `academy.onboarding.draft.${userId}.${courseId}`, (value) =>
    isShapedLike(NO_ANSWERS, value),
  );

function firstUnfinished(course: CourseOutline, answers: Answers) {
  const steps = listSteps(course);
  const index = steps.findIndex((step) => listMissing(step, answers).length > 0);
  return index === -1 ? steps.length - 1 : index;
}

/** What was said in another course about the person and their business need not be said again. */
function withoutSubject(answers: Answers | null): Answers | null {
  return (
    answers && {
      ...answers,
      aiExperience: '',
      primaryGoals: [],
      biggestChallenges: [],
      specificInterests: [],
      currentTools: [],
    }
  );
}

function getInitialState(course: CourseOutline, user: User | null, saved: Answers | null) {
  const draft = storedDraft(course.id, user?.id).read();
  const storedCopy = readStoredAnswersIn(course.id, user);
  const resumed = draft ?? (user && storedCopy);
  if (resumed) return { answers: resumed, index: firstUnfinished(course, resumed), isBack: !draft };

  const account = user && {
    firstName: user.firstName,
    lastName: user.lastName ?? '',
    email: user.email,
  };
  const known = storedCopy ?? saved ?? withoutSubject(readStoredAnswers(user));
  return { answers: known ?? { ...NO_ANSWERS, ...account }, index: 0, isBack: false };
}

/** The answers being edited and the step on show. `saved` is what the account already holds. */
export function useDraft(course: CourseOutline, user: User | null, saved: Answers | null) {
  const [start] = useState(() => getInitialState(course, user, saved));
  const [answers, setAnswers] = useState(start.answers);
  const [index, setIndex] = useState(start.index);

  useEffect(() => {
    if (!start.isBack) return;
    storedAnswers.write(null);
    showToast({ title: 'Welcome back!', description: 'Your answers are as you left them.' });
  }, [start]);

  const userId = user?.id;
  useEffect(() => {
    if (start.isBack || answers !== start.answers) storedDraft(course.id, userId).write(answers);
  }, [answers, start, course.id, userId]);

  function change(changes: Partial<Answers>) {
    setAnswers({ ...answers, ...changes });
  }

  return { answers, change, index, setIndex };
}
