import type { CallRequest } from '@academy/contracts';
import { HandleCall, Database, withColumnMemory } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import { applyChanges } from '../modules/apply-changes';
import { sizeProblem } from '../modules/module-size';
import { Modules } from '../modules/module.service';

@Controller()
export class QuestionImportController {
  constructor(
    private readonly db: Database,
    private readonly modules: Modules,
  ) {}

  /** With a module, they can be added to its quiz. Without one, the file is only read. */
  @HandleCall('catalogue.import-questions')
  async import(request: CallRequest<'catalogue.import-questions'>) {
    const { base64, moduleId, apply } = request.input;
    // Its parsers are large, and seldom needed.
    const { readQuestions } = await import('./read-questions');
    const module = moduleId ? await this.modules.read(moduleId) : undefined;
    const before = module?.quiz?.questions ?? [];
    const report = await withColumnMemory(this.db, request.input, (remembered) =>
      readQuestions(Buffer.from(base64, 'base64'), before, request.input, remembered),
    );
    if (!module || report.problems.length > 0) return { ...report, applied: false };

    const changes = {
      version: module.version,
      quiz: { questions: [...before, ...report.questions] },
    };
    const idSeed = randomBytes(5).toString('hex');
    const problem = sizeProblem(applyChanges(module, changes, idSeed), module);
    if (problem) report.problems.push({ line: null, message: `${problem}.` });
    if (problem || !apply) return { ...report, applied: false };

    await this.modules.execute(module.id, { type: 'edit', changes, idSeed }, request);
    return { ...report, applied: true };
  }
}
