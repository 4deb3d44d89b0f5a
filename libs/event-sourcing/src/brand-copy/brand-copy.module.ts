import { AcademyName } from '@academy/platform';
import { Global, Module } from '@nestjs/common';
import { AcademyNameService } from './academy-name.service';
import { BrandCopyProjection } from './brand-copy.projection';
import { BrandCopyRepository } from './brand-copy.repository';

/**
 * For each service that names the academy. It needs a `brand` table, and is global so that the
 * platform's mailer gets this `AcademyName`.
 */
@Global()
@Module({
  providers: [
    BrandCopyProjection,
    BrandCopyRepository,
    { provide: AcademyName, useClass: AcademyNameService },
  ],
  exports: [AcademyName, BrandCopyRepository],
})
export class BrandCopyModule {}
