import { IsString } from 'class-validator';
import type { OpenCall } from '../call';
import type { DomainEvent } from '../event';
import { IsSingleLine, Length, Trim } from '../input';

/** What a new academy that does without the shipped course begins with. */
export class EmptyStart {
  @Trim()
  @IsString()
  @Length(1, 60)
  @IsSingleLine()
  academyName!: string;

  /** The title of the main course, which begins as a draft with no modules. */
  @Trim()
  @IsString()
  @Length(1, 100)
  @IsSingleLine()
  courseTitle!: string;
}

/** It is stored together with the first admin, so no crash can leave one without the other. */
export type EmptyStartChosen = DomainEvent<'academy.accounts.empty-start-chosen.v1', EmptyStart>;

/** From here on, the shipped course is never loaded. */
export type AcademyEmptied = DomainEvent<
  'academy.catalogue.academy-emptied.v1',
  Record<string, never>
>;

declare module '../call' {
  interface Calls {
    /** Does at once what `EmptyStartChosen` leads to. Whichever comes second changes nothing. */
    'catalogue.start-empty': OpenCall<EmptyStart, null>;
    /** A visitor can buy with no account, so `accounts` alone cannot tell that nobody has. */
    'payments.has-orders': OpenCall<null, boolean>;
  }
}

declare module '../event' {
  interface Events {
    emptyStart: EmptyStartChosen | AcademyEmptied;
  }
}
