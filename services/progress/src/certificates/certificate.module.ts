import { Module } from '@nestjs/common';
import { OutlineModule } from '../outlines/outline.module';
import { BadgeSigningService } from './badge-signing.service';
import { CertificateController } from './certificate.controller';
import { CertificateEraser } from './certificate.eraser';
import { CertificateExporter } from './certificate.exporter';
import { CertificateProjection } from './certificate.projection';
import { CertificateRepository } from './certificate.repository';
import { CertificateService } from './certificate.service';
import { CourseCompletionReaction } from './course-completion.reaction';
import { CourseCompletionRepository } from './course-completion.repository';
import { RevocationProjection } from './revocation.projection';
import { RevocationRepository } from './revocation.repository';
import { SigningKeyRepository } from './signing-key.repository';

@Module({
  imports: [OutlineModule],
  controllers: [CertificateController],
  providers: [
    BadgeSigningService,
    CertificateService,
    CertificateRepository,
    CourseCompletionRepository,
    RevocationRepository,
    SigningKeyRepository,
    CertificateProjection,
    RevocationProjection,
    CourseCompletionReaction,
    CertificateEraser,
    CertificateExporter,
  ],
  exports: [CertificateService],
})
export class CertificateModule {}
