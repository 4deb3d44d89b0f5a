import { Module } from '@nestjs/common';
import { SignInModule } from '../sign-in/sign-in.module';
import { DevicesController } from './devices.controller';
import { ProfileController } from './profile.controller';

@Module({
  imports: [SignInModule],
  controllers: [DevicesController, ProfileController],
})
export class ProfileModule {}
