import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { CertificateNameController } from './certificate-name.controller';
import { CertificateNameExporter } from './certificate-name.exporter';
import { CertificateNameRepository } from './certificate-name.repository';
import { CertificateNameService } from './certificate-name.service';
import { CourseNameProjection } from './course-name.projection';
import { CourseNameRepository } from './course-name.repository';

@Module({
  imports: [AccountModule],
  controllers: [CertificateNameController],
  providers: [
    CertificateNameExporter,
    CertificateNameRepository,
    CertificateNameService,
    CourseNameProjection,
    CourseNameRepository,
  ],
  exports: [CertificateNameService],
})
export class CertificateNameModule {}
