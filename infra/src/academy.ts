#!/usr/bin/env node
import { SERVICE_NAMES } from '@academy/contracts';
import { Argument, Command } from 'commander';
import { admin, emailAddress, firstName } from './commands/admin';
import { backup } from './commands/backup';
import { checkCourse } from './commands/check-course';
import { demo, learnerCount } from './commands/demo';
import { doctor } from './commands/doctor';
import { retry, showParked } from './commands/parked';
import { rebuildProjections } from './commands/rebuild';
import { replayLogs } from './commands/replay';
import { restore } from './commands/restore';
import { start } from './commands/start';
import { PARTS } from './parts';
import { runCommand } from './run-command';

const service = new Argument('[service]', 'only this service').choices(SERVICE_NAMES);

const academy = new Command('academy').description(
  'Runs the academy. Settings come from the environment and from .env.',
);

academy
  .command('start')
  .description('run the whole academy, or one part of a cluster')
  .addArgument(new Argument('[part]', 'only this part').choices(PARTS))
  .action(start);
academy
  .command('rebuild')
  .description('rebuild projections from the event logs')
  .addArgument(service)
  .argument('[projection]', 'only this projection of the service')
  .action(rebuildProjections);
academy
  .command('replay')
  .description('publish the event logs again, with the same ids')
  .addArgument(service)
  .action(replayLogs);
academy
  .command('backup')
  .description('save all data to one file, whether or not the academy is running')
  .argument('<file>', 'the file to make')
  .action(backup);
academy
  .command('restore')
  .description('load a backup into an empty database, of any mode')
  .argument('<file>', 'the backup')
  .action(restore);

const parked = academy.command('parked').description('events that a handler keeps failing on');
parked.command('list').description('show them, with their errors').action(showParked);
parked
  .command('retry')
  .description('try them again')
  .argument('[id]', 'only this event')
  .action(retry);

academy
  .command('doctor')
  .description('check the settings and connections, and say how to mend each')
  .action(doctor);
academy
  .command('admin')
  .description('create or recover an admin, and print a link that sets their password')
  .argument('<email>', "the admin's address", emailAddress)
  .option('--name <name>', 'the first name of a new account', firstName, 'Admin')
  .action(admin);

academy
  .command('check-course')
  .description('check course files, without loading them')
  .argument('[folder]', 'the course to check (default: COURSE_DIR)')
  .action(checkCourse);

academy
  .command('demo')
  .description('run an academy of synthetic learners, on this machine only')
  .option('--learners <count>', 'how many to make at the first start', learnerCount, 240)
  .option('--folder <path>', 'where its data is kept', '.demo')
  .action(demo);

await runCommand(() => academy.parseAsync());
