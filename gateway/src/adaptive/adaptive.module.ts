import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { AdaptiveController } from './adaptive.controller';

@Module({
  imports: [AccessModule],
  controllers: [AdaptiveController],
})
export class AdaptiveModule {}
