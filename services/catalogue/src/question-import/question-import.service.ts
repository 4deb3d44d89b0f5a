import {
  requireCoursePermitted,
  type InputOf,
  type QuestionImport,
  type RequestContext,
} from '@academy/contracts';
import { ColumnMatchRepository, isMatchConfirmed } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { applyChanges } from '../modules/apply-changes';
import { newIdSeed } from '../modules/assign-ids';
import { sizeProblem } from '../modules/module-size';
import { ModuleService } from '../modules/module.service';

@Injectable()
export class QuestionImportService {
  constructor(
    private readonly columnMatches: ColumnMatchRepository,
    private readonly modules: ModuleService,
  ) {}

  /** With a module, the questions can be added to its quiz. Without one, the file is only read. */
  async import(
    input: InputOf<'catalogue.import-questions'>,
    context: RequestContext,
  ): Promise<QuestionImport> {
    const { base64, moduleId, apply } = input;
    // Its parsers are large, and seldom needed.
    const { readQuestions } = await import('./read-questions');
    const module = moduleId ? await this.modules.getById(moduleId) : undefined;
    if (module) requireCoursePermitted(module.courseId, input.permitted);
    const known = module?.quiz?.questions ?? [];
    const file = Buffer.from(base64, 'base64');
    const remembered = await this.columnMatches.findAll();
    const { newMatch, ...report } = await readQuestions(file, known, input, remembered);
    if (newMatch && isMatchConfirmed(input, report.problems))
      await this.columnMatches.save(newMatch);
    if (!module || report.problems.length > 0) return { ...report, applied: false };

    const changes = {
      version: module.version,
      quiz: { questions: [...known, ...report.questions] },
    };
    const idSeed = newIdSeed();
    const problem = sizeProblem(applyChanges(module, changes, idSeed), module);
    if (problem) report.problems.push({ line: null, message: `${problem}.` });
    if (problem || !apply) return { ...report, applied: false };

    // The version refuses a module that has changed meanwhile, as one that was moved has.
    await this.modules.execute(module.id, { type: 'edit', changes, idSeed }, context);
    return { ...report, applied: true };
  }
}
