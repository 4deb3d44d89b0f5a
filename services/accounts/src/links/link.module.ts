import { Module } from '@nestjs/common';
import { LinkRecovery } from './link.recovery';
import { LinkRepository } from './link.repository';
import { LinkService } from './link.service';

@Module({
  providers: [LinkRecovery, LinkRepository, LinkService],
  exports: [LinkRecovery, LinkRepository, LinkService],
})
export class LinkModule {}
