import { Module } from '@nestjs/common';
import { SignInModule } from '../sign-in/sign-in.module';
import { DeviceController } from './device.controller';
import { DeviceService } from './device.service';

@Module({
  imports: [SignInModule],
  controllers: [DeviceController],
  providers: [DeviceService],
})
export class DeviceModule {}
