import type { SavedAnswer } from '@academy/contracts';
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { loadEnglish } from '../search/english';
import { IndexedSection, type SectionText } from '../search/indexed-section';
import { Retriever } from '../search/retriever';
import { ToolIndex } from '../search/tool-index';
import { toTerms } from '../search/words';
import { CourseIndex, type IndexedAnswer, type IndexedModule } from './course-index';
import type { ModuleSource } from './module-source';
import type { SourceRepository, SourceVersion } from './source.repository';

export type CourseSources = Pick<
  SourceRepository,
  'readDigest' | 'listVersions' | 'findModule' | 'listTools'
> & {
  listSavedAnswers: (courseId: string) => Promise<SavedAnswer[]>;
};

const toVersionKey = (items: Omit<SourceVersion, 'kind'>[]) =>
  items
    .map(({ id, version }) => `${id}:${version}`)
    .sort()
    .join(' ');

/**
 * Keeps one course's index in step with the copy of the catalogue. Only what has changed is read and
 * indexed, with a pause after each section: in one process, the whole academy shares this event loop.
 */
export class CourseIndexer {
  private readonly modules = new Map<string, { version: number; module: IndexedModule }>();
  private tools: { versionKey: string; index: ToolIndex };
  private answers = { versionKey: '', all: [] as IndexedAnswer[] };
  private courseIndex?: CourseIndex;
  private digest?: string | null;
  private lastUpdate: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly sources: CourseSources,
    private readonly courseId: string,
    readonly retriever = new Retriever(),
  ) {
    this.tools = { versionKey: '', index: new ToolIndex([], retriever.words) };
  }

  /** Updates take turns, since each pauses on its way. */
  getCurrent(): Promise<CourseIndex> {
    const update = this.lastUpdate.then(() => this.update());
    this.lastUpdate = update.catch(() => undefined);
    return update;
  }

  private async update(): Promise<CourseIndex> {
    const digest = await this.sources.readDigest(this.courseId);
    if (this.courseIndex && digest === this.digest) return this.courseIndex;

    this.digest = undefined;
    await loadEnglish();
    const versions = await this.sources.listVersions(this.courseId);
    const ofKind = (kind: SourceVersion['kind']) => versions.filter((each) => each.kind === kind);
    const published = ofKind('module');
    await this.updateModules(published);
    await this.updateTools(ofKind('tool'));
    await this.updateAnswers(ofKind('answer'));
    await this.retriever.calibrateWords();

    this.courseIndex ??= new CourseIndex(
      published
        .map(({ id }) => this.modules.get(id)?.module)
        .filter((module) => module !== undefined),
      this.tools.index,
      this.answers.all,
      this.retriever,
    );
    this.digest = digest;
    return this.courseIndex;
  }

  private async updateModules(published: SourceVersion[]): Promise<void> {
    const versions = new Map(published.map(({ id, version }) => [id, version]));

    for (const id of new Set([...this.modules.keys(), ...versions.keys()])) {
      const known = this.modules.get(id);
      if (known?.version === versions.get(id)) continue;

      const row = await this.sources.findModule(id, this.courseId);
      const before = known?.module.lessons.map(({ section }) => section) ?? [];
      const sections = await this.replaceSections(before, row ? toSectionTexts(row.value) : []);
      if (row)
        this.modules.set(id, { version: row.version, module: toModule(row.value, sections) });
      else this.modules.delete(id);
      this.courseIndex = undefined;
    }
  }

  private async updateTools(versions: SourceVersion[]): Promise<void> {
    if (toVersionKey(versions) === this.tools.versionKey) return;

    const rows = await this.sources.listTools(this.courseId);
    const { words, spellChecker } = this.retriever;
    const tools = rows.map(({ value }) => value);
    const index = new ToolIndex(tools, words);
    spellChecker.forget(this.tools.index.vocabulary);
    spellChecker.learn(index.vocabulary);
    this.tools = { versionKey: toVersionKey(rows), index };
    this.courseIndex = undefined;
  }

  private async updateAnswers(versions: SourceVersion[]): Promise<void> {
    if (toVersionKey(versions) === this.answers.versionKey) return;

    const rows = await this.sources.listSavedAnswers(this.courseId);
    const before = this.answers.all.map(({ section }) => section);
    const sections = await this.replaceSections(before, rows.map(toAnswerText));
    const all = sections.flatMap((section, index) => {
      const saved = rows[index];
      return saved ? [{ saved, terms: new Set(toTerms(saved.question)), section }] : [];
    });
    this.answers = { versionKey: toVersionKey(rows), all };
    this.courseIndex = undefined;
  }

  /** Gives a section for each text, and keeps those whose text has not changed. */
  private async replaceSections(
    before: IndexedSection[],
    texts: SectionText[],
  ): Promise<IndexedSection[]> {
    const unused = new Set(before);
    const sections: IndexedSection[] = [];
    for (const text of texts) {
      let section = before.find((each) => unused.has(each) && isDeepStrictEqual(each.source, text));
      if (section) {
        unused.delete(section);
      } else {
        section = new IndexedSection(text);
        this.retriever.add(section);
        await setImmediate();
      }
      sections.push(section);
    }
    for (const section of unused) {
      this.retriever.remove(section);
      await setImmediate();
    }
    return sections;
  }
}

const toSectionTexts = ({ title: moduleTitle, sections }: ModuleSource): SectionText[] =>
  sections.map(({ title, content, keywords }) => ({ title, content, keywords, moduleTitle }));

/** Only the question is searched. A word that the answer happens to use is no reason to give it. */
const toAnswerText = ({ question }: SavedAnswer): SectionText => ({
  title: question,
  content: question,
  moduleTitle: '',
});

function toModule(source: ModuleSource, sections: IndexedSection[]): IndexedModule {
  const lessons = source.sections.flatMap(({ id, title, estimatedMinutes: minutes }, index) => {
    const section = sections[index];
    return section ? [{ module: source, id, title, minutes, section }] : [];
  });
  return { source, titleTerms: toTerms(source.title), lessons };
}
