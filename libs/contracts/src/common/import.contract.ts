import { IsBoolean, IsIn } from 'class-validator';
import { IsOptionalNotNull, ToBoolean, TransformText } from '../input';
import { ENCODINGS, toStandardEncoding, type Encoding } from './encodings';

export const MAX_IMPORT_MEGABYTES = 20;

/** An import's body is the file itself. Unless it is told to apply, it only says what it would do. */
export class ImportOptions {
  @ToBoolean()
  @IsBoolean()
  apply = false;

  /** Of a text file. Without it, the encoding is detected. */
  @IsOptionalNotNull()
  @TransformText(toStandardEncoding)
  @IsIn(ENCODINGS)
  encoding?: Encoding;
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
