import { ArchivesController } from '../../transfers/admin-archives.controller';
import { CourseArchive } from '../../transfers/course-archive.service';
import { TransfersController } from '../../transfers/admin-transfers.controller';

export const transfers = {
  controllers: [TransfersController, ArchivesController],
  providers: [CourseArchive],
};
