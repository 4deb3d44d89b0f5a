import type { Asked } from '@academy/contracts';
import { Answers } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { randomBytes, randomUUID } from 'node:crypto';
import { existing } from './module';
import { Modules } from './modules';

const newIdSeed = () => randomBytes(5).toString('hex');

/** The course as admins get it. */
@Controller()
export class EditingController {
  constructor(private readonly modules: Modules) {}

  @Answers('catalogue.list-modules')
  async list() {
    return (await this.modules.inOrder()).map(({ outline, status }) => ({ ...outline, status }));
  }

  @Answers('catalogue.read-module')
  read({ input }: Asked<'catalogue.read-module'>) {
    return this.modules.read(input.moduleId);
  }

  @Answers('catalogue.create-module')
  async create(asked: Asked<'catalogue.create-module'>) {
    const moduleId = randomUUID();
    const lastNumber = await this.modules.lastNumber();
    const { state } = await this.modules.execute(
      moduleId,
      { type: 'create', moduleId, input: asked.input, idSeed: newIdSeed(), lastNumber },
      asked,
    );
    return existing(state);
  }

  @Answers('catalogue.edit-module')
  async edit(asked: Asked<'catalogue.edit-module'>) {
    const { moduleId, changes } = asked.input;
    const command = { type: 'edit', changes, idSeed: newIdSeed() } as const;
    return existing((await this.modules.execute(moduleId, command, asked)).state);
  }

  @Answers('catalogue.delete-module')
  async delete(asked: Asked<'catalogue.delete-module'>) {
    await this.modules.execute(asked.input.moduleId, { type: 'delete' }, asked);
  }
}
