import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CourseModule } from '../course/course.module';
import { LearnersController } from './learners.controller';
import { LearnersService } from './learners.service';

@Module({
  imports: [AccountsModule, CourseModule],
  controllers: [LearnersController],
  providers: [LearnersService],
})
export class LearnersModule {}
