import { IsOptional, IsString } from 'class-validator';
import {
  EmptyToNull,
  IsLink,
  IsNotBlank,
  IsOptionalNotNull,
  IsSingleLine,
  IsSlug,
  IsVersion,
  Length,
  Trim,
} from '../input';
import type { LockReason } from './module.contract';

export class TemplateInput {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  title!: string;

  @Trim()
  @IsString()
  @Length(1, 1000)
  @IsNotBlank()
  description!: string;

  /** It is free if this module is. */
  @IsOptional()
  @EmptyToNull()
  @IsSlug()
  moduleId: string | null = null;
}

export class TemplateEdit extends TemplateInput {
  /** The link that an upload answered with. Without it, a template keeps the file that it has. */
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsLink()
  fileUrl?: string | null;
}

/** An item of `GET /api/templates`. Its file is at `/api/templates/{id}/file`. */
export interface Template extends TemplateInput {
  id: string;
  fileName: string;
  /** In bytes. */
  size: number;
  locked: boolean;
  /** Null unless it is locked. */
  lockReason: LockReason | null;
}

/** @schemaName TemplateEdit */
export class NewTemplate extends TemplateEdit {
  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;
}

export class TemplateChange extends NewTemplate {
  @IsVersion()
  version?: number;
}
