import { Module } from '@nestjs/common';
import { SignInModule } from '../sign-in/sign-in.module';
import { AdminTwoStepController } from './admin-two-step.controller';
import { TwoStepController } from './two-step.controller';

@Module({
  imports: [SignInModule],
  controllers: [AdminTwoStepController, TwoStepController],
})
export class TwoStepModule {}
