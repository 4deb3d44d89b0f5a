import { Command } from 'commander';
import { checkCourse } from './commands/check-course';
import { rebuildProjections } from './commands/rebuild';
import { start } from './commands/start';
import { runCommand } from './run-command';

const academy = new Command('academy').description(
  'Runs AI Business Academy. Settings come from the environment and from .env.',
);

academy.command('start').description('run the academy').action(start);
academy
  .command('rebuild')
  .description('rebuild every projection from the event logs')
  .action(rebuildProjections);
academy
  .command('check-course')
  .description('check course files, without loading them')
  .argument('[folder]', 'the course to check (default: COURSE_DIR)')
  .action(checkCourse);

await runCommand(() => academy.parseAsync());
