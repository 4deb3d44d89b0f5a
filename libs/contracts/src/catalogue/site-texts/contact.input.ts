import { IsOptional } from 'class-validator';
import { EmptyToNull, IsExactEmail, IsLink, IsVersion, Trim } from '../../input';
import { SiteText } from './site-text.input';

export class Contact extends SiteText {
  @Trim()
  @IsExactEmail()
  supportEmail!: string;

  @Trim()
  @IsExactEmail()
  privacyEmail!: string;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsLink()
  website: string | null = null;
}

export class ContactChange extends Contact {
  @IsVersion()
  version?: number;
}
