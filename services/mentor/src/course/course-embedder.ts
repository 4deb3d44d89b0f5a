import { createHash } from 'node:crypto';
import type { Embedder } from '../embeddings/embedder';
import { fitsSize, type Calibration } from '../search/calibration';
import type { IndexedSection } from '../search/indexed-section';
import type { Retriever } from '../search/retriever';
import { packVectors, type PackedVectors } from '../search/vectors';
import type { VectorRepository } from './vector.repository';

export type VectorStore = Pick<
  VectorRepository,
  'findVectors' | 'saveVectors' | 'keepOnly' | 'findCalibration' | 'saveCalibration'
>;

/** Gives one course's sections their vectors. It computes only those that the store lacks. */
export class CourseEmbedder {
  private readonly hashes = new WeakMap<IndexedSection, string[]>();
  private revisionDone?: number;
  private running?: Promise<void>;
  /** When the present or the last run began. */
  startedAt = 0;

  constructor(
    readonly embedder: Embedder,
    private readonly retriever: Retriever,
    private readonly store: VectorStore,
    private readonly courseId: string,
    private readonly stopping?: AbortSignal,
  ) {}

  /** Resolves when the retriever searches all of the course by meaning. Callers share one run. */
  catchUp(): Promise<void> {
    if (!this.running) {
      this.startedAt = performance.now();
      this.running = this.run().finally(() => (this.running = undefined));
    }
    return this.running;
  }

  /** Catches up, deletes the vectors of text that has gone, and records that this digest is done. */
  async finish(digest: string): Promise<void> {
    const { retriever, store, courseId, embedder } = this;
    await this.catchUp();
    const inUse = [...retriever.sections].flatMap((section) => this.hashes.get(section) ?? []);
    const stored = await store.keepOnly(courseId, new Set(inUse));
    // A replica with another model, or with an older copy of the course, may have deleted some.
    for (const section of retriever.sections) {
      if (this.hashes.get(section)?.every((hash) => stored.has(hash))) continue;
      await this.embedSection(section);
    }
    const calibration = await this.calibrate();
    await store.saveCalibration(courseId, embedder.id, calibration, digest);
  }

  private async run(): Promise<void> {
    // An edit may come meanwhile.
    while (this.revisionDone !== this.retriever.revision) {
      const { revision, sections } = this.retriever;
      for (const section of sections) {
        if (!this.hashes.has(section)) await this.embedSection(section);
      }
      await this.calibrate();
      this.revisionDone = revision;
    }
  }

  private async embedSection(section: IndexedSection): Promise<void> {
    const groups = section.listTextGroups().map((texts) => ({ texts, hash: this.hash(texts) }));
    const hashes = groups.map(({ hash }) => hash);
    const stored = await this.store.findVectors(this.courseId, hashes);

    const computed = new Map<string, PackedVectors>();
    const packs: PackedVectors[] = [];
    for (const { texts, hash } of groups) {
      this.stopping?.throwIfAborted();
      let packed = stored.get(hash) ?? computed.get(hash);
      if (!packed) {
        packed = packVectors(
          await Promise.all(texts.map((text) => this.embedder.embedPassage(text))),
        );
        computed.set(hash, packed);
      }
      packs.push(packed);
    }
    if (computed.size > 0) await this.store.saveVectors(this.courseId, computed);
    section.setVectors(packs);
    this.hashes.set(section, hashes);
  }

  private async calibrate(): Promise<Calibration> {
    const { embedder, retriever, store, courseId } = this;
    const { meaning, size } = retriever;
    if (meaning?.embedder === embedder && fitsSize(meaning.calibration, size))
      return meaning.calibration;

    let calibration = await store.findCalibration(courseId, embedder.id);
    if (!calibration || !fitsSize(calibration, size)) {
      calibration = await retriever.calibrate(embedder);
      await store.saveCalibration(courseId, embedder.id, calibration, null);
    }
    retriever.meaning = { embedder, calibration };
    return calibration;
  }

  private hash(texts: string[]): string {
    const content = JSON.stringify([this.embedder.id, texts]);
    return createHash('sha256').update(content).digest('base64url').slice(0, 22);
  }
}
