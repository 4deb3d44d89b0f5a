import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { MarkedWorkReaction } from './marked-work.reaction';

@Module({
  imports: [AccountModule],
  providers: [MarkedWorkReaction],
})
export class MarkedWorkModule {}
