import { Module } from '@nestjs/common';
import { AdminLaunchController } from './admin-launch.controller';

@Module({
  controllers: [AdminLaunchController],
})
export class LaunchModule {}
