import { Module } from '@nestjs/common';
import { CourseModule } from '../course/course.module';
import { ResourcesModule } from '../resources/resources.module';
import { AdminCertificatesController } from './admin-certificates.controller';
import { CertificatesController } from './certificates.controller';
import { CertificatesService } from './certificates.service';

@Module({
  imports: [CourseModule, ResourcesModule],
  controllers: [CertificatesController, AdminCertificatesController],
  providers: [CertificatesService],
  exports: [CertificatesService],
})
export class CertificatesModule {}
