import { Module } from '@nestjs/common';
import { LearningModule } from '../learning/learning.module';
import { BadgeSigningService } from './badge-signing.service';
import { CertificateController } from './certificate.controller';
import { CertificateEraser } from './certificate.eraser';
import { CertificateExporter } from './certificate.exporter';
import { CertificateProjection } from './certificate.projection';
import { CertificateRepository } from './certificate.repository';
import { CertificateService } from './certificate.service';
import { CourseCompletionReaction } from './course-completion.reaction';
import { CourseCompletionRepository } from './course-completion.repository';
import { DeletedModuleProjection } from './deleted-module.projection';
import { DeletedModuleRepository } from './deleted-module.repository';
import { RevocationProjection } from './revocation.projection';
import { RevocationRepository } from './revocation.repository';
import { SigningKeyRepository } from './signing-key.repository';

@Module({
  imports: [LearningModule],
  controllers: [CertificateController],
  providers: [
    BadgeSigningService,
    CertificateService,
    CertificateRepository,
    CourseCompletionRepository,
    DeletedModuleRepository,
    RevocationRepository,
    SigningKeyRepository,
    CertificateProjection,
    DeletedModuleProjection,
    RevocationProjection,
    CourseCompletionReaction,
    CertificateEraser,
    CertificateExporter,
  ],
  exports: [CertificateService],
})
export class CertificateModule {}
