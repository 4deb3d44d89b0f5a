import { createCourseCopy, createEventLog } from '@academy/event-sourcing';
import {
  createColumnMatches,
  createIdempotencyKeys,
  createJobs,
  indexJobOrder,
  keepFailedJobs,
} from '@academy/platform';
import { createModules } from './1798156800003-create-modules';
import { tagModules } from './1798185600000-tag-modules';
import { createResources } from './1798185600003-create-resources';
import { takeUploads } from './1798185600015-take-uploads';
import { stageImports } from './1798700000030-stage-imports';
import { versionProjections } from './1798800000000-version-projections';
import { addModuleVersions } from './1798800000400-add-module-versions';
import { addModuleCourse } from './1798900000001-add-module-course';
import { addResourceCourse } from './1798900000301-add-resource-course';

export const migrations = [
  createEventLog,
  createJobs,
  keepFailedJobs,
  indexJobOrder,
  createModules,
  tagModules,
  createResources,
  takeUploads,
  createIdempotencyKeys,
  createColumnMatches,
  stageImports,
  versionProjections,
  addModuleVersions,
  createCourseCopy,
  addModuleCourse,
  addResourceCourse,
];
