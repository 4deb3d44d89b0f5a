import { readCourse } from '@academy/catalogue';
import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { SHIPPED_COURSE as shipped } from '../paths';
import { fault, ok, warning, type Check } from './check';

const MEGABYTE = 1024 * 1024;
const LITTLE_ROOM_MB = 500;

export const node: Check = {
  subject: 'Node',
  reads: [],
  remedy: 'Install Node 20.20 or later.',
  run() {
    const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
    const isOld = major < 20 || (major === 20 && minor < 20);
    return [isOld ? fault(`${process.version} is too old.`, this.remedy) : ok(process.version)];
  },
};

export const course: Check = {
  subject: 'Course files',
  reads: ['COURSE_DIR'],
  remedy:
    'Mend the file, or set COURSE_DIR to the folder of the course. See docs/business/course-files.md.',
  async run({ COURSE_DIR = shipped }) {
    const { modules, warnings } = await readCourse({ course: COURSE_DIR, shipped });
    return [
      ok(`Modules in ${resolve(COURSE_DIR)}: ${modules.length}`),
      ...warnings.map((each) => warning(each, 'Mend the picture or its address.')),
    ];
  },
};

export const dataFolder: Check = {
  subject: 'Data folder',
  reads: ['DATA_DIR', 'DATABASE_URL', 'SMTP_URL'],
  remedy: 'Let this user write there, or set another DATA_DIR.',
  run({ DATA_DIR, DATABASE_URL, SMTP_URL }) {
    if (DATABASE_URL && SMTP_URL) return [];

    const folder = resolve(DATA_DIR);
    const nearest = nearestThatExists(folder);
    if (!statSync(nearest).isDirectory()) {
      return [fault(`${nearest} is not a folder.`, 'Set another DATA_DIR.')];
    }
    accessSync(nearest, constants.R_OK | constants.W_OK | constants.X_OK);

    const { bavail, bsize } = statfsSync(nearest);
    const freeMb = Math.floor((bavail * bsize) / MEGABYTE);
    return [
      ok(nearest === folder ? folder : `${folder} will be made when it is first needed.`),
      ...(freeMb < LITTLE_ROOM_MB
        ? [warning(`Its disk has ${freeMb} MB free.`, 'Make room, or move DATA_DIR.')]
        : []),
    ];
  },
};

export const nearestThatExists = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestThatExists(dirname(path));
