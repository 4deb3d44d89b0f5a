import { ArrayMaxSize, ArrayMinSize, IsArray, IsIn, IsString } from 'class-validator';
import type { Call, OpenCall } from '../call';
import { IsSingleLine, Length, Trim } from '../input';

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
}

export interface ApiKey {
  id: string;
  name: string;
  scopes: Scope[];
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

declare module '../call' {
  interface Calls {
    'admin.api-keys': Call<null, ApiKey[]>;
    'admin.create-api-key': Call<ApiKeyInput, NewApiKey>;
    'admin.revoke-api-key': Call<{ id: string }, null>;
    'admin.confirm-api-key': Call<{ id: string }, null>;
    'admin.check-api-key': OpenCall<{ key: string }, Pick<ApiKey, 'id' | 'scopes'> | null>;
  }
}
