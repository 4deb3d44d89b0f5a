import { MailLinks } from '@academy/platform';
import { Global, Module } from '@nestjs/common';
import { MailLinkRepository } from './mail-link.repository';

/** It is global so that the platform's `MailQueue` finds it, and can renew the links in late mail. */
@Global()
@Module({
  providers: [{ provide: MailLinks, useClass: MailLinkRepository }],
  exports: [MailLinks],
})
export class MailLinksModule {}
