import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { LaunchModule } from '../launch/launch.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { AuthController } from './auth.controller';
import { RecoveryController } from './recovery.controller';
import { RedirectsController } from './redirects.controller';
import { SecondStepController } from './second-step.controller';

@Module({
  imports: [AccessModule, LaunchModule, SignInModule],
  controllers: [AuthController, RecoveryController, RedirectsController, SecondStepController],
})
export class AuthModule {}
