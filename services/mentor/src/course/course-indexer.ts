import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { loadEnglish } from '../search/english';
import { SpellChecker } from '../search/spell-checker';
import { ToolIndex } from '../search/tool-index';
import { CourseIndex } from './course-index';
import { IndexedModule } from './indexed-module';
import { IndexedSection } from './indexed-section';
import type { ModuleSource } from './module-source';
import type { SourceRepository, SourceVersion } from './source.repository';

const toVersionKey = (items: Omit<SourceVersion, 'kind'>[]) =>
  items.map(({ id, version }) => `${id}:${version}`).join(' ');

/**
 * Keeps one course's index in step with the copy of the catalogue. Only what has changed is read and
 * indexed, with a pause after each section: in one process, the whole academy shares this event loop.
 */
export class CourseIndexer {
  private readonly spellChecker = new SpellChecker();
  private readonly modules = new Map<string, { version: number; module: IndexedModule }>();
  private tools = { versionKey: '', index: new ToolIndex([]) };
  private courseIndex?: CourseIndex;
  private lastUpdate: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly sources: SourceRepository,
    private readonly courseId: string,
  ) {}

  /** Updates take turns, since each pauses on its way. */
  getCurrent(): Promise<CourseIndex> {
    const update = this.lastUpdate.then(() => this.update());
    this.lastUpdate = update.catch(() => undefined);
    return update;
  }

  private async update(): Promise<CourseIndex> {
    await loadEnglish();
    const versions = await this.sources.listVersions(this.courseId);
    const published = versions.filter(({ kind }) => kind === 'module');
    await this.updateModules(published);
    await this.updateTools(versions.filter(({ kind }) => kind === 'tool'));

    this.courseIndex ??= new CourseIndex(
      published
        .map(({ id }) => this.modules.get(id)?.module)
        .filter((module) => module !== undefined),
      this.tools.index,
      this.spellChecker,
    );
    return this.courseIndex;
  }

  private async updateModules(published: SourceVersion[]): Promise<void> {
    const versions = new Map(published.map(({ id, version }) => [id, version]));

    for (const id of new Set([...this.modules.keys(), ...versions.keys()])) {
      const known = this.modules.get(id);
      if (known?.version === versions.get(id)) continue;

      const row = await this.sources.findModule(id, this.courseId);
      const next = row && {
        version: row.version,
        module: await this.indexModule(row.value, known?.module),
      };
      if (known) await this.forget(known.module, next?.module.sections);
      if (next) this.modules.set(id, next);
      else this.modules.delete(id);
      this.courseIndex = undefined;
    }
  }

  private async indexModule(source: ModuleSource, before?: IndexedModule): Promise<IndexedModule> {
    const sections: IndexedSection[] = [];
    for (const section of source.sections) {
      let indexed = before?.sections.find((each) => isDeepStrictEqual(each.source, section));
      if (!indexed) {
        indexed = new IndexedSection(section);
        this.spellChecker.learn(indexed.texts);
        await setImmediate();
      }
      sections.push(indexed);
    }
    // The unchanged sections keep their text, so that it is not in memory twice.
    const module = new IndexedModule(
      { ...source, sections: sections.map((each) => each.source) },
      sections,
    );
    this.spellChecker.learn(module.texts);
    return module;
  }

  private async forget(module: IndexedModule, kept: IndexedSection[] = []): Promise<void> {
    for (const { texts } of [module, ...module.sections.filter((each) => !kept.includes(each))]) {
      this.spellChecker.forget(texts);
      await setImmediate();
    }
  }

  private async updateTools(versions: SourceVersion[]): Promise<void> {
    if (toVersionKey(versions) === this.tools.versionKey) return;

    const rows = await this.sources.listTools(this.courseId);
    const index = new ToolIndex(rows.map(({ value }) => value));
    this.spellChecker.forget(this.tools.index.vocabulary);
    this.spellChecker.learn(index.vocabulary);
    this.tools = { versionKey: toVersionKey(rows), index };
    this.courseIndex = undefined;
  }
}
