import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsBoolean,
  IsIn,
  IsString,
  IsUUID,
} from 'class-validator';
import type { Call, OpenCall } from '../call';
import { MAX_COURSES } from '../catalogue/course.input';
import { IsOptionalNotNull, IsSingleLine, IsSlug, Length, Trim } from '../input';

export const SCOPES = ['events:read', 'learners:read', 'access:write'] as const;
export type Scope = (typeof SCOPES)[number];

/** `POST /api/admin/api-keys`. */
export class ApiKeyInput {
  @Trim()
  @IsString()
  @Length(1, 100)
  @IsSingleLine()
  name!: string;

  @IsArray()
  @ArrayMinSize(1)
  @ArrayMaxSize(10)
  @IsIn(SCOPES, { each: true })
  scopes: Scope[] = ['events:read'];

  /** Limits the key to these courses and their learners. Without it, the key has the whole academy. */
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMinSize(1)
  @ArrayMaxSize(MAX_COURSES)
  @IsSlug({ each: true })
  courseIds?: string[];

  /** For a key with no `courseIds`: it reads the whole academy, but gives only the main course. */
  @IsBoolean()
  givesMainCourseOnly = false;

  /** For a key with `courseIds`: an earlier such key, whose grants this one may change and end. */
  @IsOptionalNotNull()
  @IsUUID()
  replacesId?: string;
}

export interface ApiKey {
  id: string;
  name: string;
  scopes: Scope[];
  /** The courses that it is limited to, or null if it has the whole academy. */
  courseIds: string[] | null;
  /** It is true of every key that was made before there could be several courses. */
  givesMainCourseOnly: boolean;
  /** The key's last four characters. */
  hint: string;
  createdAt: string;
  /** To the minute. */
  lastUsedAt: string | null;
  revokedAt: string | null;
  /** A restore that cannot know whether the key was revoked suspends it, until an admin confirms it. */
  suspendedAt: string | null;
}

export interface NewApiKey extends ApiKey {
  /** It is stored only as a hash, so it is never shown again. */
  key: string;
}

/** What the key of a request may do. */
export interface KeyRights extends Pick<
  ApiKey,
  'id' | 'scopes' | 'courseIds' | 'givesMainCourseOnly'
> {
  /**
   * A key that is limited to courses has grants of its own, under this id, which a key that replaces
   * it inherits. Null for any other key, which shares the grant that staff give.
   */
  grantorId: string | null;
}

declare module '../call' {
  interface Calls {
    'admin.api-keys': Call<null, ApiKey[]>;
    'admin.create-api-key': Call<ApiKeyInput, NewApiKey>;
    'admin.revoke-api-key': Call<{ id: string }, null>;
    'admin.confirm-api-key': Call<{ id: string }, null>;
    'admin.check-api-key': OpenCall<{ key: string }, KeyRights | null>;
  }
}
