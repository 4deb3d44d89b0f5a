import { IsLowercase, IsOptional, IsString, IsUUID } from 'class-validator';
import type { Call } from '../call';
import type { CourseRef } from '../catalogue/course-id';
import { InCourse } from '../catalogue/course.input';
import type { Confined } from '../catalogue/permitted-courses';
import type { DomainEvent } from '../event';
import {
  EmptyToNull,
  IsNotBlank,
  IsOptionalNotNull,
  IsSlug,
  IsVersion,
  Length,
  Trim,
} from '../input';
import { MAX_QUESTION_LENGTH } from './conversation.contract';

export const MAX_STAFF_ANSWER_LENGTH = 4000;
/** In each course. */
export const MAX_SAVED_ANSWERS = 1000;

/** An item of `GET /api/admin/mentor/saved-answers`: what staff wrote for the mentor to use. */
export interface SavedAnswer {
  id: string;
  courseId: string;
  /** The module whose access rule guards it. Null means everyone who has the whole course. */
  moduleId: string | null;
  question: string;
  /** Markdown. */
  answer: string;
  /** Raised at each edit. */
  version: number;
}

class SavedAnswerFields extends InCourse {
  @Trim()
  @IsString()
  @Length(1, MAX_QUESTION_LENGTH)
  @IsNotBlank()
  question!: string;

  /** Markdown. */
  @Trim()
  @IsString()
  @Length(1, MAX_STAFF_ANSWER_LENGTH)
  @IsNotBlank()
  answer!: string;

  /** A published module of the course. Without one, it is for those who have the whole course. */
  @IsOptional()
  @EmptyToNull()
  @IsSlug()
  moduleId?: string | null;
}

export class NewSavedAnswer extends SavedAnswerFields {
  /** A gap of the course that this closes. It is dismissed, if it is still there. */
  @IsOptionalNotNull()
  @IsUUID()
  @IsLowercase()
  gapId?: string;
}

/** It replaces the whole answer. `courseId` must be the answer's own. */
export class SavedAnswerEdit extends SavedAnswerFields {
  /** The version that the edit was made from. If it is no longer the newest, the edit is refused. */
  @IsVersion()
  version?: number;
}

interface SavedAnswerRef extends CourseRef {
  answerId: string;
}

// The words stay in a table, since staff may have left someone's details in them.
export type SavedAnswerEvent =
  | DomainEvent<'academy.mentor.answer-saved.v1', SavedAnswerRef & { version: number }>
  | DomainEvent<'academy.mentor.saved-answer-deleted.v1', SavedAnswerRef>;

declare module '../call' {
  interface Calls {
    'mentor.list-saved-answers': Call<CourseRef, SavedAnswer[]>;
    'mentor.create-saved-answer': Call<NewSavedAnswer, SavedAnswer>;
    'mentor.edit-saved-answer': Call<SavedAnswerEdit & { id: string }, SavedAnswer>;
    'mentor.delete-saved-answer': Call<Confined<{ id: string }>, null>;
  }
}

declare module '../event' {
  interface Events {
    savedAnswer: SavedAnswerEvent;
  }
}
