import { Field, flag, Optional, Tidy } from '../input/fields';
import { encodingName, EncodingSpelling, type Encoding } from './encoding.input';

export const MAX_IMPORT_MEGABYTES = 20;

export const Switch = () => Tidy((value) => ({ true: true, false: false })[String(value)] ?? value);

/** An import's body is the file itself. Unless it is told to apply, it only says what it would do. */
export class ImportOptions {
  @Field(flag) @Switch() apply = false;
  /** Of a text file. Without it, the encoding is detected. */
  @Optional() @Field(encodingName) @EncodingSpelling() encoding?: Encoding;
}

export interface LineNote {
  /** Its path, if it is in an archive. */
  file?: string;
  /** Counted from 1. Null if it is about the whole file. */
  line: number | null;
  message: string;
}

export interface ImportReport {
  /** With even one, nothing is applied. */
  problems: LineNote[];
  /** What is left out, and why. */
  skipped: LineNote[];
  applied: boolean;
}

export type WithFile<Options> = Options & { base64: string };
