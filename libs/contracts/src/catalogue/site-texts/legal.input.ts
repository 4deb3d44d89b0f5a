import { IsString } from 'class-validator';
import { IsNotBlank, IsVersion, Length } from '../../input';
import { SiteText } from './site-text.input';

export class LegalText extends SiteText {
  /**
   * Markdown, in which the app fills in {supportEmail}, {privacyEmail}, {course}, {price} and
   * {guaranteeDays}.
   */
  @IsString()
  @Length(1, 300_000)
  @IsNotBlank()
  content!: string;
}

export class LegalChange extends LegalText {
  @IsVersion()
  version?: number;
}
