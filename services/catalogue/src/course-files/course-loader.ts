import { Log, ownInitiative, Settings } from '@academy/platform';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Modules } from '../modules/modules';
import { readCourse } from './read-course';

/** Brings what is new in the course files into the catalogue, at each start. */
@Injectable()
export class CourseLoader implements OnModuleInit {
  constructor(
    private readonly modules: Modules,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    const { COURSE_DIR } = this.settings;
    const origin = ownInitiative();
    let loaded = 0;

    for (const module of COURSE_DIR ? readCourse(COURSE_DIR) : []) {
      const command = { type: 'load-from-files', module } as const;
      if ((await this.modules.execute(module.id, command, origin)).changed) loaded++;
    }
    if (loaded > 0) this.log.say(`Loaded ${loaded} course ${loaded === 1 ? 'module' : 'modules'}.`);
  }
}
