import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { CertificateNameModule } from '../certificate-names/certificate-name.module';
import { CongratulationsReaction } from './congratulations.reaction';

@Module({
  imports: [AccountModule, CertificateNameModule],
  providers: [CongratulationsReaction],
})
export class CongratulationsModule {}
