import { createEventLog, type Service } from '@academy/event-sourcing';
import { createJobs } from '@academy/platform';
import { CourseLoader } from './course-files/course-loader';
import { createModules } from './migrations/1798156800003-create-modules';
import { EditingController } from './modules/editing.controller';
import { ModuleRow, moduleRows } from './modules/module.projection';
import { Modules } from './modules/modules';
import { ReadingController } from './modules/reading.controller';

export { readCourse } from './course-files/read-course';

export const catalogue: Service = {
  name: 'catalogue',
  migrations: [createEventLog, createJobs, createModules],
  entities: [ModuleRow],
  controllers: [ReadingController, EditingController],
  providers: [Modules, CourseLoader],
  projections: [moduleRows],
  reactions: [],
};
