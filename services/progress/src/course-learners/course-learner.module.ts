import { Module } from '@nestjs/common';
import { CourseLearnerController } from './course-learner.controller';
import { CourseLearnerRepository } from './course-learner.repository';

/** What the staff of a course see of its learners. */
@Module({ controllers: [CourseLearnerController], providers: [CourseLearnerRepository] })
export class CourseLearnerModule {}
