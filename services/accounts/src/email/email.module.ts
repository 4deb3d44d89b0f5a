import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { LinkModule } from '../links/link.module';
import { EmailController } from './email.controller';
import { EmailService } from './email.service';
import { VerificationLinkRepository } from './verification-link.repository';
import { VerificationService } from './verification.service';

@Module({
  imports: [AccountModule, LinkModule],
  controllers: [EmailController],
  providers: [EmailService, VerificationLinkRepository, VerificationService],
  exports: [VerificationLinkRepository, VerificationService],
})
export class EmailModule {}
