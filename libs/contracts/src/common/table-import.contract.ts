import { IsBoolean, IsInt, IsString, Matches, Max, Min } from 'class-validator';
import { IsOptionalNotNull, Length, ToBoolean, ToNumber } from '../input';
import type { Encoding } from './encodings';
import { ImportOptions } from './import.contract';

/** What a column in a list of learners can hold. */
export type LearnerField =
  | 'email'
  | 'firstName'
  | 'lastName'
  | 'name'
  | 'nameLastFirst'
  | 'lastNamePrefix'
  | 'secondLastName'
  | 'access';

/** How to read a list of learners or questions. What is left out is worked out from the file. */
export class TableOptions extends ImportOptions {
  /** The name of a workbook's sheet. */
  @IsOptionalNotNull()
  @IsString()
  @Length(1, 200)
  sheet?: string;

  /** The line that has the headings, or 0 if there are none. */
  @IsOptionalNotNull()
  @ToNumber()
  @IsInt()
  @Min(0)
  @Max(2_000_000)
  headerLine?: number;

  @IsOptionalNotNull()
  @Matches(/^[\w,-]{1,4000}$/, {
    message: 'Must list the field of each column, or "-", with commas between',
    context: { schema: { examples: ['email,-,firstName'] } },
  })
  columns?: string;

  /** Keeps `columns` for later files with the same headings. So does `apply`. */
  @ToBoolean()
  @IsBoolean()
  remember = false;
}

export interface TableColumn {
  /** Its heading, or else its letter. */
  name: string;
  hasHeading: boolean;
  /** Its first values that are not empty. */
  samples: string[];
  /** Null if it is not used. */
  field: string | null;
}

export interface TableLayout {
  /** Null for CSV. */
  sheet: string | null;
  /** Those that are not hidden or empty. */
  sheets: string[];
  /** 0 if there are no headings. */
  headerLine: number;
  /** The lines that could be the headings. */
  firstLines: { line: number; text: string }[];
  columns: TableColumn[];
  /** A guess is a problem, until a request gives `columns`. */
  matchedBy: 'headings' | 'memory' | 'request' | 'guess';
  /** No row is read until the columns are matched otherwise. */
  needsMatch: boolean;
}

/** How a list of learners or questions was read. */
export interface ListReading {
  /** Null for a workbook. */
  encoding: Encoding | null;
  /** The first words that another encoding would spell differently. */
  encodingSample: string[];
  /** Null if the file is not a table. */
  table: TableLayout | null;
  unusedColumns: string[];
}
