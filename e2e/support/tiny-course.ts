import { resolve } from 'node:path';

/** Two modules: `counting` is free, with sections `a` and `b` and a quiz; `weighing` has only `a`. */
export const COURSE_DIR = resolve('e2e/compatibility/course');

export const PAID_MODULE = '/api/modules/weighing';

/** The settings of an academy whose tests need the real lessons. */
export const SHIPPED_COURSE = { COURSE_DIR: undefined };
