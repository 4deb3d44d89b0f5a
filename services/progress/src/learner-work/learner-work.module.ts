import { Module } from '@nestjs/common';
import { CertificateModule } from '../certificates/certificate.module';
import { LearningModule } from '../learning/learning.module';
import { LearnerWorkController } from './learner-work.controller';

@Module({
  imports: [CertificateModule, LearningModule],
  controllers: [LearnerWorkController],
})
export class LearnerWorkModule {}
