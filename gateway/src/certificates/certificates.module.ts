import { Module } from '@nestjs/common';
import { ResourcesModule } from '../resources/resources.module';
import { AdminCertificatesController } from './admin-certificates.controller';
import { CertificatesController } from './certificates.controller';
import { CertificatesService } from './certificates.service';

@Module({
  imports: [ResourcesModule],
  controllers: [CertificatesController, AdminCertificatesController],
  providers: [CertificatesService],
})
export class CertificatesModule {}
