import type { SavedOnboardingAnswers } from '@academy/api-types';
import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { isSameAddress } from '../account/same-address';
import { createStorageItem, isShapedLike } from '../lib/storage-item';

/** The onboarding questionnaire as its form holds it: a question not yet answered is empty. */
export type Answers = {
  [Name in keyof SavedOnboardingAnswers]-?: OrEmpty<NonNullable<SavedOnboardingAnswers[Name]>>;
};

type OrEmpty<Answer> = Answer extends string ? Answer | '' : Answer;

export const NO_ANSWERS: Answers = {
  businessType: '',
  industryExperience: '',
  aiExperience: '',
  primaryGoals: [],
  monthlyRevenue: '',
  teamSize: '',
  biggestChallenges: [],
  learningPreference: '',
  timeCommitment: '',
  specificInterests: [],
  currentTools: [],
  businessDescription: '',
  businessName: '',
  firstName: '',
  lastName: '',
  email: '',
  phone: '',
};

export type StoredAnswers = Answers & {
  /** The id of the account that holds them, and empty while they are a visitor's. */
  savedFor: string;
  /** Absent for the main course. */
  courseId?: string;
};

export const storedAnswers = createStorageItem('localStorage', 'academy.onboarding', (value) =>
  isShapedLike<StoredAnswers>({ ...NO_ANSWERS, savedFor: '' }, value),
);

/**
 * People share browsers. So an account's answers are shown to that account alone, and a visitor's
 * to no account but the one with the address that they gave.
 */
export function readStoredAnswers(user: { id: string; email: string } | null): Answers | null {
  const value = storedAnswers.read();
  if (!value) return null;
  const { savedFor, courseId, ...answers } = value;
  if (savedFor !== '') return savedFor === user?.id ? answers : null;
  return !user || isSameAddress(answers.email, user.email) ? answers : null;
}

/** The course whose questions the stored answers are to. */
export const readStoredCourseId = () => storedAnswers.read()?.courseId ?? MAIN_COURSE_ID;

export const readStoredAnswersIn = (
  courseId: string,
  user: { id: string; email: string } | null,
) => (readStoredCourseId() === courseId ? readStoredAnswers(user) : null);
