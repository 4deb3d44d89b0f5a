import { IsBoolean } from 'class-validator';

export class SiteText {
  /** Set on what is shipped. The app marks such contact, services and legal texts as samples. */
  @IsBoolean()
  sample = false;
}
