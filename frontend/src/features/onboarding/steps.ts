import type { CourseOutline, FieldErrors } from '@academy/api-types';
import type { Answers } from '../../shared/onboarding/stored-answers';
import * as options from './options';

export interface Question {
  name: keyof Answers;
  label: string;
  /** A question that has none is not asked. */
  options: options.Options;
  /** Completes "Still needed:". A question without it is optional. */
  needed?: string;
  /** The options are sentences, which get a whole row of a phone. */
  wordy?: boolean;
}

export interface Step {
  title: string;
  text: string;
  /** The last step has none: its answers are typed. */
  questions?: Question[];
}

export function listSteps(course: CourseOutline): [Step, ...Step[]] {
  const subject = course.onboarding.subject || 'this subject';

  return [
    {
      title: 'Tell us about your business',
      text: 'Six short steps, and no wrong answers.',
      questions: [
        {
          name: 'businessType',
          label: 'What kind of business is it?',
          options: options.BUSINESS_TYPES,
          needed: 'kind of business',
        },
        {
          name: 'industryExperience',
          label: 'How well do you know your industry?',
          options: options.INDUSTRY_EXPERIENCE,
          needed: 'industry experience',
        },
        {
          name: 'aiExperience',
          label: `How much experience do you have with ${subject}?`,
          options: options.SUBJECT_EXPERIENCE,
          needed: `experience with ${subject}`,
        },
      ],
    },
    {
      title: 'What do you want to achieve?',
      text: 'Think of the next six months.',
      questions: [
        {
          name: 'primaryGoals',
          label: 'Your main goals',
          options: options.goalsOf(course),
          needed: 'at least one goal',
          wordy: true,
        },
        {
          name: 'monthlyRevenue',
          label: 'Monthly revenue, roughly',
          options: options.REVENUES,
          needed: 'monthly revenue',
        },
        {
          name: 'teamSize',
          label: 'People in the business',
          options: options.TEAM_SIZES,
          needed: 'team size',
        },
      ],
    },
    {
      title: 'What is holding you back?',
      text: 'A good first project starts from a problem that you already have.',
      questions: [
        {
          name: 'biggestChallenges',
          label: 'Your biggest challenges',
          options: options.challengesOf(course),
          needed: 'at least one challenge',
          wordy: true,
        },
      ],
    },
    {
      title: 'How do you like to learn?',
      text: 'There are no deadlines, so choose what fits an ordinary week.',
      questions: [
        {
          name: 'learningPreference',
          label: 'What works best for you?',
          options: options.LEARNING_PREFERENCES,
          needed: 'way of learning',
          wordy: true,
        },
        {
          name: 'timeCommitment',
          label: 'Time you can give it each week',
          options: options.TIME_COMMITMENTS,
          needed: 'time each week',
        },
      ],
    },
    {
      title: 'What are you curious about?',
      text: 'Choose the subjects that you would open first.',
      questions: [
        {
          name: 'specificInterests',
          label: 'Your interests',
          options: options.interestsOf(course),
          needed: 'at least one interest',
          wordy: true,
        },
        {
          name: 'currentTools',
          label: 'Tools you already use (optional)',
          options: options.toolsOf(course),
        },
      ],
    },
    {
      title: 'Last, a little about you',
      text: 'Tell us who is behind the business.',
    },
  ];
}

const DETAILS = {
  businessName: 'business name',
  businessDescription: 'what it does',
  firstName: 'first name',
  lastName: 'last name',
  email: 'e-mail address',
};

export type Detail = keyof typeof DETAILS | 'phone';

const REQUIRED_DETAILS = Object.keys(DETAILS) as (keyof typeof DETAILS)[];

export function validateDetails(answers: Answers): FieldErrors {
  const problems: FieldErrors = answers.email.includes('@')
    ? {}
    : { email: 'Must have an @ in it' };
  for (const name of REQUIRED_DETAILS) {
    if (answers[name].trim() === '') problems[name] = 'Must not be empty';
  }
  return problems;
}

/** An earlier answer may hold an option that the course no longer offers. */
export const listChosen = (question: Question, answer: string | string[]) =>
  [answer].flat().filter((value) => Object.hasOwn(question.options, value));

/** What keeps a step from being finished, in words. */
export function listMissing({ questions }: Step, answers: Answers): string[] {
  if (questions) {
    return questions
      .filter((question) => listChosen(question, answers[question.name]).length === 0)
      .map(({ needed }) => needed)
      .filter((needed) => needed !== undefined);
  }
  const problems = validateDetails(answers);
  return REQUIRED_DETAILS.filter((name) => name in problems).map((name) => DETAILS[name]);
}
