import { Transform, Type } from 'class-transformer';
import {
  IsIn,
  isObject,
  IsObject,
  IsOptional,
  IsString,
  ValidateIf,
  ValidateNested,
} from 'class-validator';
import type { OnboardingAnswers } from '../accounts/onboarding.contract';
import type { Call, StreamedCall } from '../call';
import type { CourseRef } from '../catalogue/course-id';
import type { CourseOutline } from '../catalogue/course.contract';
import { InCourse } from '../catalogue/course.input';
import type { LockReason } from '../catalogue/module.contract';
import type { PassageMark } from '../catalogue/search.contract';
import type { Tool } from '../catalogue/tool.contract';
import { EmptyToNull, IsNotBlank, Length, Trim } from '../input';
import type { LearnerSummary } from '../progress/path.contract';
import type { AcademyFacts } from './academy.contract';

export const MAX_QUESTION_LENGTH = 2000;

/** A module or section may be named by its id, or be sent whole. */
const ObjectToId = () =>
  Transform(({ value }: { value: unknown }) =>
    isObject(value) && 'id' in value ? value.id : value,
  );

/** Where the learner is. What a browser claims for `userId` and `userProgress` is dropped. */
export class ChatContext {
  /** A path, such as `/module/prompting?section=show-your-voice`. */
  @IsOptional()
  @EmptyToNull()
  @IsString()
  @Length(1, 2000)
  currentPage?: string | null;

  @IsOptional()
  @EmptyToNull()
  @ObjectToId()
  @IsString()
  @Length(1, 200)
  currentModule?: string | null;

  /** Its id or its title. */
  @IsOptional()
  @EmptyToNull()
  @ObjectToId()
  @IsString()
  @Length(1, 200)
  currentSection?: string | null;
}

/** `POST /api/ai-mentor/chat`. A module in `context` sets the course, whatever `courseId` says. */
export class ChatInput extends InCourse {
  @Trim()
  @IsString()
  @Length(1, MAX_QUESTION_LENGTH)
  @IsNotBlank()
  message!: string;

  @IsOptional()
  @EmptyToNull()
  @IsObject()
  @ValidateNested()
  @Type(() => ChatContext)
  context?: ChatContext | null;
}

export interface Citation {
  moduleId: string;
  sectionId: string;
  /** The section's. */
  title: string;
  moduleTitle: string;
  /** It is named, but nothing of it is quoted. */
  locked: boolean;
  /** The passage that was quoted from it, or else the one nearest to the question. */
  passage?: PassageMark;
}

/**
 * Where an answer's words come from: quotations from the `course`, a `model` that was given them,
 * or the learner's own `records`. With `none`, the mentor had no answer or declined to give one.
 */
export type AnswerSource = 'course' | 'model' | 'records' | 'none';

/** Why the course is quoted although there is a model. */
export type Fallback = 'model_failed' | 'learner_limit' | 'academy_limit';

export type Rating = 'up' | 'down';

/** The answer to `POST /api/ai-mentor/chat`. */
export interface ChatAnswer {
  id: string;
  /** Markdown, which a model may have written: show no HTML or image from it. */
  message: string;
  /** Questions that could be asked next. */
  suggestions: string[];
  citations: Citation[];
  tools: Tool[];
  source: AnswerSource;
  fallback: Fallback | null;
  /** The learner stopped it, so `message` is what had been written by then, or else quotations. */
  stopped: boolean;
  /** `guidance` is about the learner's own studies. */
  contextType: 'question' | 'guidance';
  /** The mentor had no answer, or was unsure of it. */
  isGap: boolean;
  /** The lesson on which it was asked. */
  place: Place | null;
  timestamp: string;
}

/**
 * With `Accept: text/event-stream`, each is the JSON `data` of an unnamed server-sent event: one
 * `start`, any number of `text`, then `done`, whose `message` replaces the text so far. To stop an
 * answer, close the connection. A stream that ends without `done` has failed.
 */
export type ChatPart =
  { type: 'start'; id: string } | { type: 'text'; text: string } | ({ type: 'done' } & ChatAnswer);

export interface UserMessage {
  role: 'user';
  id: string;
  content: string;
  timestamp: string;
}

export interface MentorMessage extends Omit<ChatAnswer, 'message'> {
  role: 'assistant';
  content: string;
  rating: Rating | null;
}

/** An item of `GET /api/ai-mentor/messages`, oldest first. Each course has its own conversation. */
export type ChatMessage = UserMessage | MentorMessage;

/** `PUT /api/ai-mentor/messages/{id}/rating`. Null takes a rating back. */
export class RatingInput {
  @ValidateIf((_, value) => value !== null)
  @IsIn(['up', 'down'])
  rating!: Rating | null;
}

/** What the other services' records say of the learner who is asking. */
export interface LearnerFacts extends LearnerSummary {
  business: Pick<OnboardingAnswers, 'businessType' | 'teamSize' | 'aiExperience'> | null;
  /** These two are only for taking out of whatever a model or an admin is shown. */
  names: string[];
  firm: string | null;
}

/** The page that a question was asked on. It proves nothing: locks are checked all the same. */
export interface Place {
  moduleId: string;
  sectionId?: string;
}

export interface MentorQuestion {
  question: string;
  course: Pick<CourseOutline, 'id' | 'title' | 'description' | 'status' | 'access' | 'extras'>;
  place: Place | null;
  learner: LearnerFacts;
  /** Its published modules, in order. The mentor's own copy may not have heard of a new lock yet. */
  modules: { id: string; lockReason: LockReason | null }[];
  /** Only with a question about the academy itself. */
  academy?: AcademyFacts;
}

declare module '../call' {
  interface Calls {
    'mentor.ask': StreamedCall<MentorQuestion, ChatPart, ChatAnswer>;
    'mentor.messages': Call<CourseRef, ChatMessage[]>;
    'mentor.clear': Call<CourseRef, null>;
    'mentor.rate': Call<RatingInput & { id: string }, null>;
  }
}
