export const QUESTION_TYPES = [
  'single',
  'multiple',
  'number',
  'text',
  'ordering',
  'matching',
] as const;
export type QuestionType = (typeof QUESTION_TYPES)[number];

/** What a question offers and what is right, as its author writes them. */
export type AnswerKey =
  // One right answer is the default, so its type is neither stored nor sent.
  | { type?: 'single'; options: string[]; correctAnswer: number }
  | { type: 'multiple'; options: string[]; correctAnswers: number[] }
  | { type: 'number'; correctNumber: number; tolerance: number; unit?: string }
  | { type: 'text'; acceptedAnswers: string[] }
  // The options are in the right order.
  | { type: 'ordering'; options: string[] }
  // Each option goes with the match in the same place.
  | { type: 'matching'; options: string[]; matches: string[] };

export type WrittenQuestion = { id: string; question: string; explanation: string } & AnswerKey;

/** A question of a quiz. */
export type Question = WrittenQuestion & {
  /** The section that teaches it. */
  sectionId: string | null;
};

/** A question within a lesson. */
export type QuickQuestion = WrittenQuestion & {
  /** Words of the paragraph that it follows. Without them, it stands at the lesson's end. */
  after?: string;
};

/** A question as a learner gets it, with nothing that tells the right answer. */
export interface AskedQuestion {
  id: string;
  /** Absent if it has one right answer. */
  type?: QuestionType;
  question: string;
  /** Empty if the answer is typed. */
  options: string[];
  /** What the options are matched with. */
  matches?: string[];
  /** Of a number. */
  unit?: string;
}

export interface AskedQuickQuestion extends AskedQuestion {
  /** Words of the paragraph that it follows. Without them, it stands at the lesson's end. */
  after?: string;
}

/**
 * By the question's type: the chosen option, the chosen options, a number, a text, the options in
 * the chosen order, or each option's match. Options and matches go by their indexes as shown.
 */
export type QuestionAnswer = number | number[] | string;

/** What a learner is told once they may know the key. */
export interface Solution {
  correctAnswer: QuestionAnswer;
  /** How far from `correctAnswer` a number may be. */
  tolerance?: number;
  explanation: string;
}

/** A question in the order in which it is shown, with its key moved to match. */
export type ShownQuestion = Omit<AskedQuestion, 'type'> & { explanation: string } & (
    | { type?: 'single'; correctAnswer: number }
    | { type: 'multiple'; correctAnswer: number[] }
    | { type: 'ordering' | 'matching'; correctAnswer: number[] }
    | { type: 'number'; correctAnswer: number; tolerance: number }
    | { type: 'text'; correctAnswer: string; acceptedAnswers: string[] }
  );
