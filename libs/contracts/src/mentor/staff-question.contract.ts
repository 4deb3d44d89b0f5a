import { IsIn, IsInt, IsLowercase, IsString, IsUUID, Max, Min } from 'class-validator';
import type { GuardedCourse } from '../access';
import type { Call } from '../call';
import type { CourseRef } from '../catalogue/course-id';
import { InCourse } from '../catalogue/course.input';
import type { Confined } from '../catalogue/permitted-courses';
import { type Page, Paging } from '../common/paging.input';
import type { DomainEvent } from '../event';
import { IsNotBlank, IsOptionalNotNull, IsSlug, Length, Trim } from '../input';
import { type LearnerFacts, MAX_QUESTION_LENGTH, type Place } from './conversation.contract';
import { MAX_STAFF_ANSWER_LENGTH } from './saved-answer.contract';

/** For each learner, in each course. */
export const MAX_WAITING_QUESTIONS = 5;
export const MAX_REPLIES = 20;

/** `POST /api/ai-mentor/staff-questions`. Sending one that was sent before changes nothing. */
export class StaffQuestionInput extends InCourse {
  /** The id of the mentor's answer, in that course's conversation. */
  @IsUUID()
  @IsLowercase()
  messageId!: string;

  /** Without it, the question goes as it was put to the mentor. */
  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(1, MAX_QUESTION_LENGTH)
  @IsNotBlank()
  question?: string;
}

export class RepliesRead {
  /** How many the learner was shown. One that has come since stays unread. */
  @IsInt()
  @Min(0)
  @Max(MAX_REPLIES)
  count!: number;
}

export interface StaffReply {
  /** Markdown. */
  text: string;
  at: string;
}

/** An item of `GET /api/ai-mentor/staff-questions`, oldest first. It outlasts its conversation. */
export interface StaffQuestion {
  id: string;
  messageId: string;
  question: string;
  askedAt: string;
  /** Oldest first. There are none while it waits. */
  replies: StaffReply[];
  isUnread: boolean;
}

/** A question as the mentor hands it to the gateway, which adds the names. */
export interface ReceivedQuestion extends CourseRef {
  id: string;
  learnerId: string;
  question: string;
  place: Place | null;
  askedAt: string;
  replies: (StaffReply & { authorId: string })[];
}

/** An item of `GET /api/admin/mentor/staff-questions`. */
export interface InboxQuestion extends CourseRef {
  id: string;
  learnerName: string | null;
  question: string;
  /** Where it was asked. Null if that was outside a lesson, or the course no longer has it. */
  moduleTitle: string | null;
  sectionTitle: string | null;
  askedAt: string;
  replies: (StaffReply & { authorName: string | null })[];
}

/** A question and its replies without the asker's details, to begin a saved answer from. */
export interface SavedAnswerDraft {
  question: string;
  answer: string;
  gapId: string;
}

const INBOX_STATUSES = ['waiting', 'answered'] as const;

export class InboxFilter extends Paging {
  /** Those that wait come oldest first, and the others newest first. */
  @IsIn(INBOX_STATUSES)
  status: (typeof INBOX_STATUSES)[number] = 'waiting';

  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;
}

export class ReplyInput {
  /** Markdown. */
  @Trim()
  @IsString()
  @Length(1, MAX_STAFF_ANSWER_LENGTH)
  @IsNotBlank()
  text!: string;
}

/** What is taken out of a draft. */
export type AskerDetails = Pick<LearnerFacts, 'names' | 'firm'>;

export interface StaffQuestionRef extends CourseRef {
  questionId: string;
  learnerId: string;
}

// The question and the replies stay in an erasable table.
export type StaffQuestionEvent =
  | DomainEvent<
      'academy.mentor.staff-question-sent.v1',
      StaffQuestionRef & {
        /** No other question of the course was waiting. */
        isFirstWaiting: boolean;
      }
    >
  | DomainEvent<'academy.mentor.staff-question-answered.v1', StaffQuestionRef>
  | DomainEvent<'academy.mentor.staff-question-withdrawn.v1', StaffQuestionRef>;

declare module '../call' {
  interface Calls {
    'mentor.send-staff-question': Call<
      Omit<StaffQuestionInput, 'courseId'> & { course: GuardedCourse; asker: AskerDetails },
      StaffQuestion
    >;
    'mentor.list-staff-questions': Call<CourseRef, StaffQuestion[]>;
    'mentor.mark-replies-read': Call<RepliesRead & { id: string }, null>;
    'mentor.withdraw-staff-question': Call<{ id: string }, null>;
    'mentor.list-inbox': Call<Confined<Omit<InboxFilter, 'courseId'>>, Page<ReceivedQuestion>>;
    'mentor.read-inbox-question': Call<
      Confined<{ id: string }>,
      ReceivedQuestion & { draft: SavedAnswerDraft }
    >;
    'mentor.reply': Call<Confined<ReplyInput & { id: string }>, null>;
  }
}

declare module '../event' {
  interface Events {
    staffQuestion: StaffQuestionEvent;
  }
}
