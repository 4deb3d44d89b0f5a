import { createEventLog, createJournal } from '@academy/event-sourcing';
import {
  createIdempotencyKeys,
  createJobs,
  indexJobOrder,
  keepFailedJobs,
} from '@academy/platform';
import { createPayments } from './1798185600001-create-payments';
import { addTombstones } from './1798185600011-add-tombstones';
import { journalPayments } from './1798600000015-journal-payments';
import { addOrderProblems } from './1798600000050-add-order-problems';
import { addTeamManagement } from './1798600000061-add-team-management';
import { addAccountMail } from './1798600000062-add-account-mail';
import { normaliseAddresses } from './1798700000051-normalise-addresses';
import { recheckOrders } from './1798700000070-recheck-orders';
import { versionProjections } from './1798800000000-version-projections';
import { entitleByCourse } from './1798900000400-entitle-by-course';
import { addProducts } from './1798900000401-add-products';
import { addFreeCourses } from './1798900001101-add-free-courses';

export const migrations = [
  createEventLog,
  createJobs,
  keepFailedJobs,
  indexJobOrder,
  createPayments,
  addTombstones,
  createIdempotencyKeys,
  addOrderProblems,
  createJournal,
  journalPayments,
  addTeamManagement,
  addAccountMail,
  normaliseAddresses,
  recheckOrders,
  versionProjections,
  entitleByCourse,
  addProducts,
  addFreeCourses,
];
