import { temporaryFolderOnDisk } from '@academy/testing/temporary-folder';
import { Argument, Command, Option } from 'commander';
import { mkdtempSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { withScratchFolder } from '../local/scratch-folder';
import { runCommand } from '../src/run-command';
import { soak, measureStart } from './footprint';
import { growth } from './growth';
import { listReading } from './list-reading';
import { liveXp } from './live-xp';
import { manyCourses } from './many-courses';
import { mentorLatency } from './mentor-load';
import { MODES, startEnvironment, type Mode } from './environment';
import { throughput } from './throughput';

const MEASURES = {
  mentor: mentorLatency,
  throughput,
  xp: liveXp,
  start: measureStart,
  soak,
  growth,
  courses: manyCourses,
  lists: listReading,
};
type Measure = keyof typeof MEASURES;

const command = new Command('bench')
  .addArgument(
    new Argument('[measures...]')
      .choices(Object.keys(MEASURES))
      .default(['mentor', 'throughput', 'xp']),
  )
  .addOption(new Option('--mode <mode>').choices(MODES).default('server'))
  .parse();
const [measures] = command.processedArgs as [Measure[]];
const { mode } = command.opts<{ mode: Mode }>();

// In memory, a commit would wait for no disk, which favours the floor.
const folder = temporaryFolderOnDisk();

await runCommand(() =>
  withScratchFolder(folder, async (shutdown) => {
    console.log(
      `Mode: ${mode}. Node ${process.version} on ${cpus().length} cores (${cpus()[0]?.model}).`,
    );
    const environment = await startEnvironment(mode, folder, shutdown);
    const startAnotherEnvironment = (settings?: object) =>
      startEnvironment(mode, mkdtempSync(join(folder, 'another-')), shutdown, settings);
    for (const name of measures) {
      console.log(`Measuring: ${name}...`);
      console.table(await MEASURES[name](environment, startAnotherEnvironment));
    }
  }),
);
