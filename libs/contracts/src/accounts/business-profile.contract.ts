import { IsString } from 'class-validator';
import type { Call } from '../call';
import { IsOptionalNotNull, Length, Trim } from '../input';

/** `PUT /api/business-profile` keeps the fields that it is not sent. An empty text clears one. */
export class BusinessProfileChange implements Partial<BusinessProfile> {
  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 200)
  name?: string;

  /** Such as `bicycle shop`. */
  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 100)
  type?: string;

  /** What it does. */
  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 4000)
  description?: string;

  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 1000)
  customers?: string;

  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 200)
  area?: string;

  /** Its main offer. */
  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 1000)
  offer?: string;

  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 50)
  teamSize?: string;

  /** Its tone of voice. */
  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 1000)
  voice?: string;
}

/** The learner's own business. What they have not edited comes from onboarding, or is empty. */
export interface BusinessProfile {
  name: string;
  type: string;
  description: string;
  customers: string;
  area: string;
  offer: string;
  teamSize: string;
  voice: string;
}

declare module '../call' {
  interface Calls {
    'accounts.business-profile': Call<null, BusinessProfile>;
    'accounts.change-business-profile': Call<BusinessProfileChange, BusinessProfile>;
  }
}
