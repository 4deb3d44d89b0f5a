import { AcademyName } from '@academy/platform';
import { Global, Module } from '@nestjs/common';
import { AcademyNameService } from './academy-name.service';
import { BrandProjection } from './brand.projection';
import { BrandRepository } from './brand.repository';

/** Global, so that the platform's mailer gets this `AcademyName`. */
@Global()
@Module({
  providers: [
    BrandProjection,
    BrandRepository,
    { provide: AcademyName, useClass: AcademyNameService },
  ],
  exports: [AcademyName],
})
export class BrandModule {}
