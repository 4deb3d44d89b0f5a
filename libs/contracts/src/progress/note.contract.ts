import { Type } from 'class-transformer';
import { IsObject, IsOptional, IsString, ValidateNested } from 'class-validator';
import type { Call } from '../call';
import { InCourse } from '../catalogue/course.input';
import { IsNotBlank, IsOptionalNotNull, IsSlug, IsVersion, Length, Trim } from '../input';
import type { SectionRef } from './work.contract';

/** Words of a lesson. They are found again by their text, so an edit elsewhere does not move them. */
export class Highlight {
  @IsString()
  @Length(1, 2000)
  @IsNotBlank()
  exact!: string;

  /** What comes just before and after, which tells repeated words apart. */
  @IsString()
  @Length(0, 100)
  prefix = '';

  @IsString()
  @Length(0, 100)
  suffix = '';
}

export class NoteChange {
  @Trim()
  @IsString()
  @Length(0, 5000)
  text!: string;

  /** The version that the change was made from. If it is no longer the newest, it is refused. */
  @IsVersion()
  version?: number;
}

/** It needs a highlight, a text or both. */
export class NoteInput {
  @IsOptional()
  @IsObject()
  @ValidateNested()
  @Type(() => Highlight)
  highlight?: Highlight | null;

  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 5000)
  text?: string;
}

export class NoteFilter extends InCourse {
  @IsOptionalNotNull()
  @IsSlug()
  moduleId?: string;

  /** Keeps those that have all of these words, in the note or its highlight. */
  @IsString()
  @Length(0, 200)
  search = '';
}

export interface Note {
  id: string;
  /** The course that it was made in. */
  courseId: string;
  moduleId: string;
  sectionId: string;
  highlight: { exact: string; prefix: string; suffix: string } | null;
  text: string;
  version: number;
  createdAt: string;
}

declare module '../call' {
  interface Calls {
    /** In every course, oldest first. */
    'progress.list-notes': Call<Omit<NoteFilter, 'courseId'>, Note[]>;
    'progress.add-note': Call<SectionRef & { note: NoteInput }, Note>;
    'progress.change-note': Call<{ id: string; change: NoteChange }, Note>;
    'progress.delete-note': Call<{ id: string }, null>;
  }
}
