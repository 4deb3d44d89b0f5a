import { MailLinks } from '@academy/platform';
import { Global, Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { EmailModule } from '../email/email.module';
import { LinkModule } from '../links/link.module';
import { LinkRenewalService } from './link-renewal.service';

/** Global, so that the platform's mail queue gets this `MailLinks`. */
@Global()
@Module({
  imports: [AccountModule, EmailModule, LinkModule],
  providers: [{ provide: MailLinks, useClass: LinkRenewalService }],
  exports: [MailLinks],
})
export class LinkRenewalModule {}
