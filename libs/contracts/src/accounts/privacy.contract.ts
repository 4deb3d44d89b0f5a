import { IsString } from 'class-validator';
import type { Call } from '../call';
import { Length } from '../input';
import type { ServiceName } from '../service-name';
import { MAX_PASSWORD_LENGTH } from './password.contract';

/** `POST /api/profile/deletion`. */
export class AccountDeletion {
  @IsString()
  @Length(1, MAX_PASSWORD_LENGTH)
  currentPassword!: string;
}

/** One service's records of a person, by subject. They are for people to read, not for code. */
export type Records = Record<string, unknown>;

/** `GET /api/profile/data` and `GET /api/admin/users/{id}/data`. */
export interface PersonalData {
  exportedAt: string;
  account: Records;
  learning: Records;
  purchases: Records;
  mentor: Records;
}

/** The address of an erased account, which is kept only until `payments` has forgotten it too. */
export interface ErasedAddress {
  email: string;
  verified: boolean;
  erasedAt: string;
}

interface Person {
  userId: string;
}

/** Whose data is wanted. Records that name only an address are theirs if they have verified it. */
export interface DataSubject extends Person {
  verifiedEmail: string | null;
}

type PersonalDataCalls = Record<`${ServiceName}.personal-data`, Call<DataSubject, Records>>;

declare module '../call' {
  interface Calls extends PersonalDataCalls {
    'accounts.record-export': Call<Person, null>;

    'accounts.erase-own': Call<AccountDeletion, null>;
  }
}
