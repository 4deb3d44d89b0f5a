import { Injectable } from '@nestjs/common';
import { setImmediate as breathe } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { loadEnglish } from '../search/english';
import { Speller } from '../search/spell-checker';
import { ToolIndex } from '../search/tool-index';
import { IndexedModule } from './indexed-module';
import { IndexedSection } from './indexed-section';
import { Library } from './course-index';
import type { ModuleSource } from './module-source';
import { SourcesRepository, type SourceVersion } from './source.repository';

const editionOf = (items: Omit<SourceVersion, 'kind'>[]) =>
  items.map(({ id, version }) => `${id}:${version}`).join(' ');

/**
 * Keeps the library in step with the copy of the catalogue. Only what has changed is read and
 * indexed, with a pause after each section: in one process, the whole academy shares this event loop.
 */
@Injectable()
export class Libraries {
  private readonly speller = new Speller();
  private readonly modules = new Map<string, { version: number; module: IndexedModule }>();
  private tools = { edition: '', index: new ToolIndex([]) };
  private library?: Library;
  private lastUpdate: Promise<unknown> = Promise.resolve();

  constructor(private readonly sources: SourcesRepository) {}

  /** Updates take turns, since each pauses on its way. */
  current(): Promise<Library> {
    const update = this.lastUpdate.then(() => this.update());
    this.lastUpdate = update.catch(() => undefined);
    return update;
  }

  private async update(): Promise<Library> {
    await loadEnglish();
    const versions = await this.sources.versions();
    const published = versions.filter(({ kind }) => kind === 'module');
    await this.updateModules(published);
    await this.updateTools(versions.filter(({ kind }) => kind === 'tool'));

    return (this.library ??= new Library(
      published.flatMap(({ id }) => this.modules.get(id)?.module ?? []),
      this.tools.index,
      this.speller,
    ));
  }

  private async updateModules(published: SourceVersion[]): Promise<void> {
    const versions = new Map(published.map(({ id, version }) => [id, version]));

    for (const id of new Set([...this.modules.keys(), ...versions.keys()])) {
      const known = this.modules.get(id);
      if (known?.version === versions.get(id)) continue;

      const row = await this.sources.module(id);
      const next = row && {
        version: row.version,
        module: await this.index(row.value, known?.module),
      };
      if (known) await this.forget(known.module, next?.module.sections);
      if (next) this.modules.set(id, next);
      else this.modules.delete(id);
      this.library = undefined;
    }
  }

  private async index(source: ModuleSource, before?: IndexedModule): Promise<IndexedModule> {
    const sections: IndexedSection[] = [];
    for (const section of source.sections) {
      let indexed = before?.sections.find((each) => isDeepStrictEqual(each.source, section));
      if (!indexed) {
        indexed = new IndexedSection(section);
        this.speller.learn(indexed.texts);
        await breathe();
      }
      sections.push(indexed);
    }
    // The unchanged sections keep their text, so that it is not in memory twice.
    const module = new IndexedModule(
      { ...source, sections: sections.map((each) => each.source) },
      sections,
    );
    this.speller.learn(module.texts);
    return module;
  }

  private async forget(module: IndexedModule, kept: IndexedSection[] = []): Promise<void> {
    for (const { texts } of [module, ...module.sections.filter((each) => !kept.includes(each))]) {
      this.speller.forget(texts);
      await breathe();
    }
  }

  private async updateTools(versions: SourceVersion[]): Promise<void> {
    if (editionOf(versions) === this.tools.edition) return;

    const rows = await this.sources.tools();
    const index = new ToolIndex(rows.map(({ value }) => value));
    this.speller.forget(this.tools.index.vocabulary);
    this.speller.learn(index.vocabulary);
    this.tools = { edition: editionOf(rows), index };
    this.library = undefined;
  }
}
