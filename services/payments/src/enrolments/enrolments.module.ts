import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { ClaimsModule } from '../claims/claims.module';
import { LockModule } from '../lock/lock.module';
import { OrdersModule } from '../orders/orders.module';
import { TombstonesModule } from '../tombstones/tombstones.module';
import { EnrolmentController } from './enrolment.controller';
import { EnrolmentExporter } from './enrolment.exporter';
import { EnrolmentService } from './enrolment.service';
import { LearnerImportReaction } from './learner-import.reaction';

/** What other services and admins ask about access, and do to it. */
@Module({
  imports: [AccessModule, ClaimsModule, LockModule, OrdersModule, TombstonesModule],
  controllers: [EnrolmentController],
  providers: [EnrolmentExporter, EnrolmentService, LearnerImportReaction],
  exports: [EnrolmentService],
})
export class EnrolmentsModule {}
