import type { Asked, ModuleInput } from '@academy/contracts';
import { Answers, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { randomBytes, randomUUID } from 'node:crypto';
import { Files } from '../files/files';
import { MEDIA_FIELDS, moduleFileLink } from '../files/links';
import { existing } from './module';
import { Modules, streamOf } from './modules';
import { renumber } from './renumber';

const newIdSeed = () => randomBytes(5).toString('hex');

/** The course as admins get it. */
@Controller()
export class EditingController {
  constructor(
    private readonly db: Database,
    private readonly modules: Modules,
    private readonly files: Files,
  ) {}

  @Answers('catalogue.list-modules')
  async list() {
    return (await this.modules.inOrder()).map(({ outline, status, createdAt }) => ({
      ...outline,
      status,
      createdAt: createdAt.toISOString(),
    }));
  }

  @Answers('catalogue.read-module')
  read({ input }: Asked<'catalogue.read-module'>) {
    return this.modules.read(input.moduleId);
  }

  @Answers('catalogue.create-module')
  create(asked: Asked<'catalogue.create-module'>) {
    return this.db.transaction(async () => {
      const moduleId = randomUUID();
      const input = await this.withOwnMedia(moduleId, asked.input);
      const lastNumber = await this.modules.lastNumber();
      const command = { type: 'create', moduleId, input, idSeed: newIdSeed(), lastNumber } as const;
      return existing((await this.modules.execute(moduleId, command, asked)).state);
    });
  }

  @Answers('catalogue.edit-module')
  edit(asked: Asked<'catalogue.edit-module'>) {
    return this.db.transaction(async () => {
      const { moduleId } = asked.input;
      const changes = await this.withOwnMedia(moduleId, asked.input.changes);
      const command = { type: 'edit', changes, idSeed: newIdSeed() } as const;
      return existing((await this.modules.execute(moduleId, command, asked)).state);
    });
  }

  @Answers('catalogue.order-modules')
  order(asked: Asked<'catalogue.order-modules'>) {
    return this.db.transaction(async () => {
      await this.db.lock(...(await this.modules.inOrder()).map(({ id }) => id));
      // Read again: an edit may have come while this waited for the locks.
      const moves = renumber(await this.modules.inOrder(), asked.input.moduleIds);
      for (const { id, moduleNumber } of moves) {
        const command = { type: 'edit', changes: { moduleNumber }, idSeed: newIdSeed() } as const;
        await this.modules.execute(id, command, asked);
      }
    });
  }

  @Answers('catalogue.delete-module')
  async delete(asked: Asked<'catalogue.delete-module'>) {
    await this.modules.execute(asked.input.moduleId, { type: 'delete' }, asked);
  }

  /** Puts uploads, and files of other modules, under this module's lock. */
  private async withOwnMedia(moduleId: string, input: ModuleInput): Promise<ModuleInput> {
    const own = { ...input };
    await this.db.lock(moduleId);
    for (const field of MEDIA_FIELDS) {
      const file = await this.files.claim(streamOf(moduleId).name, { field, link: input[field] });
      if (file) own[field] = moduleFileLink(moduleId, file.id);
    }
    return own;
  }
}
