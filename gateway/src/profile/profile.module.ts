import { Module } from '@nestjs/common';
import { SignInModule } from '../sign-in/sign-in.module';
import { ProfileController } from './profile.controller';

@Module({
  imports: [SignInModule],
  controllers: [ProfileController],
})
export class ProfileModule {}
