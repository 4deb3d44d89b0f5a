import type { Encoding, FileEncoding, LineNote } from '@academy/contracts';
import { decodeText, problemIn } from '@academy/platform';
import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { NewFile } from '../files/file.service';
import { findPublicFileIds } from '../files/links';
import type { Content } from './course-file';
import { foldName, type Folder, type SourceFile } from './folder';

export const MEGABYTE = 1024 * 1024;
/** Of one Markdown or YAML file. The longest quiz that can be saved has less. */
const MAX_TEXT_MEGABYTES = 10;
const MAX_PROBLEMS = 1000;

export interface ReadingOptions {
  /** For the text files that are not UTF-8. Without it, each one's is detected. */
  encoding?: Encoding;
  /** Whether a video, picture or download must be what its name says, as an upload must. */
  checksContent?: boolean;
}

/** One reading of a course's files. It notes each problem and goes on, so that all are found. */
export class CourseReader {
  readonly encodings = new Map<SourceFile, FileEncoding>();
  /** The videos, pictures and downloads that the course names, by owner and id. */
  readonly files = new Map<string, NewFile>();
  /** So that a file is read once, however often it is named. Undefined if it has a problem. */
  readonly contents = new Map<SourceFile, Content | undefined>();
  /** What is left out, and stops nothing. */
  readonly warnings: LineNote[] = [];
  readonly used = new Set<SourceFile>();
  /** The files that any text links to as `/api/files/<id>`. */
  readonly publicIds = new Set<string>();
  private readonly byName = new Map<string, SourceFile | undefined>();
  private readonly problemsByKey = new Map<string, LineNote>();
  /** No further problem would be listed, so there is no use in looking for one. */
  isFull = false;

  constructor(
    readonly root: Folder,
    readonly options: ReadingOptions = {},
  ) {}

  get hasProblems(): boolean {
    return this.problemsByKey.size > 0;
  }

  /** By file and line. */
  get problems(): LineNote[] {
    const sorted = [...this.problemsByKey.values()].sort(
      (a, b) => (a.file ?? '').localeCompare(b.file ?? '', 'en') || (a.line ?? 0) - (b.line ?? 0),
    );
    const more = { line: null, message: `There are more problems than these ${MAX_PROBLEMS}.` };
    return this.isFull ? [...sorted, more] : sorted;
  }

  /** A path as the course's author knows it: without the folders around the whole course. */
  displayPath(path: string): string {
    return path.startsWith(this.root.path) ? path.slice(this.root.path.length) : path;
  }

  report(path: string, line: number | null, message: string): void {
    const problem = this.createNote(path, line, message);
    if (this.problemsByKey.size >= MAX_PROBLEMS) this.isFull = true;
    else this.problemsByKey.set(JSON.stringify(problem), problem);
  }

  warn(path: string, line: number | null, message: string): void {
    if (this.warnings.length < MAX_PROBLEMS)
      this.warnings.push(this.createNote(path, line, message));
  }

  find(folder: Folder, path: string): SourceFile | undefined {
    const [file, other] = folder.candidates(path);
    if (file && other) {
      this.report(
        file.path,
        null,
        `${this.displayPath(other.path)} has the same name. Keep only one`,
      );
    }
    return file;
  }

  /** The file in any folder that has this name, unless several have. */
  findByName(path: string): SourceFile | undefined {
    if (this.byName.size === 0) {
      for (const [name, file] of this.root.withDescendants().flatMap((each) => each.list())) {
        this.byName.set(foldName(name), this.byName.has(foldName(name)) ? undefined : file);
      }
    }
    return this.byName.get(foldName(posix.basename(path).normalize('NFC')));
  }

  require(folder: Folder, path: string): SourceFile | undefined {
    const file = this.find(folder, path);
    if (!file) this.report(folder.path + path, null, 'The file is missing');
    return file;
  }

  async readBytes(file: SourceFile): Promise<Buffer | undefined> {
    this.used.add(file);
    // ArchiveOptions what is cached waits for nothing, and would hold up other requests.
    await yieldToEventLoop();
    try {
      return await file.read();
    } catch (error) {
      this.report(file.path, null, problemIn(error).message);
      return undefined;
    }
  }

  async readText(file: SourceFile): Promise<string | undefined> {
    if (file.size > MAX_TEXT_MEGABYTES * MEGABYTE) {
      this.report(file.path, null, `It has more than ${MAX_TEXT_MEGABYTES} MB of text`);
      return undefined;
    }
    const bytes = await this.readBytes(file);
    if (!bytes) return undefined;

    const text = this.decode(file, bytes);
    if (/[\0\p{Cs}]/u.test(text)) {
      this.report(file.path, null, 'This is not a text file. Save it as plain text, in UTF-8');
      return undefined;
    }
    for (const id of findPublicFileIds(text)) this.publicIds.add(id);
    return text;
  }

  /** One archive mixes exported files with edited ones, so UTF-8 is never read as anything else. */
  decode(file: SourceFile, bytes: Buffer): string {
    if (isUtf8(bytes) && !bytes.includes(0)) return decodeText(bytes, 'UTF-8').text;

    const { text, encoding } = decodeText(bytes, this.options.encoding);
    const words = text.slice(0, 100_000).split(/\s+/);
    const sample = words.filter((word) => /\P{ASCII}/u.test(word)).slice(0, 3);
    this.encodings.set(file, {
      file: this.displayPath(file.path),
      encoding,
      sample: sample.map((word) => word.slice(0, 20).toWellFormed()),
    });
    return text;
  }

  private createNote(path: string, line: number | null, message: string): LineNote {
    const file = this.displayPath(path).toWellFormed();
    return { file, line, message: message.replace(/\.?$/, '.').toWellFormed() };
  }
}
