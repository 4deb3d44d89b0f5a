import { isSlug, readInput, Refusal, SLUG_MESSAGE } from '@academy/contracts';
import { isObject } from 'class-validator';
import { isNode, isScalar, Lexer, LineCounter, parseDocument, type Document } from 'yaml';
import type { CourseReader } from './course-reader';
import type { SourceFile } from './folder';
import { keepAsTyped } from './yaml-as-typed';

/** Room for 4,000 tools. Parsing many more would hold up the process for seconds. */
const MAX_TOKENS = 300_000;
const MAX_SYNTAX_ERRORS = 20;

const TEXT_HINT = 'Text that has a colon in it, or begins with a sign, goes in quotes';
const HINTS: Partial<Record<string, string>> = {
  BLOCK_AS_IMPLICIT_KEY: TEXT_HINT,
  BAD_SCALAR_START: TEXT_HINT,
  TAG_RESOLVE_FAILED: TEXT_HINT,
  UNEXPECTED_TOKEN: TEXT_HINT,
  MULTIPLE_DOCS: 'Remove this line',
};

export interface FieldError {
  field: string[];
  message: string;
}

/** The fields that an input was refused for. Any other error is thrown on. */
export function getFieldErrors(error: unknown): FieldError[] {
  const fields = Object.entries((error instanceof Refusal && error.fields) || {});
  if (fields.length === 0) throw error;
  return fields.map(([path, message]) => ({ field: path.split('.'), message }));
}

export const readWholeInput = <Input extends object>(type: new () => Input, fields: object) =>
  readInput(type, fields, { strict: true, maxFields: Infinity });

/** A YAML file of named fields, which reports a field's problem at its line. */
export class YamlFile {
  fields: Record<string, unknown> = {};
  private readonly lines = new LineCounter();
  private readonly document: Document;
  private readonly reportedFields = new Set<string>();

  private constructor(
    private readonly reader: CourseReader,
    private readonly path: string,
    private readonly source: string,
  ) {
    // The parser's own search for repeated keys takes quadratic time.
    const options = { lineCounter: this.lines, prettyErrors: false, uniqueKeys: false };
    this.document = parseDocument(source, { ...options, logLevel: 'error' });
  }

  /** Undefined if there is no file, or if its fields cannot be made out. */
  static async read(reader: CourseReader, file?: SourceFile): Promise<YamlFile | undefined> {
    const source = file && (await reader.readText(file));
    if (!file || source === undefined) return undefined;
    if (hasTooManyTokens(source)) {
      reader.report(file.path, null, 'The file has too many fields and items');
      return undefined;
    }
    const yaml = new YamlFile(reader, file.path, source);
    return yaml.hasGoodSyntax() && yaml.readFields() ? yaml : undefined;
  }

  /**
   * Items must name their ids. Made-up ones would move, and take progress and edits with them. An
   * item whose id has a problem is given without one.
   */
  items(list: string): { id?: string; fields: Record<string, unknown>; at: string[] }[] {
    const items = this.fields[list];
    if (!Array.isArray(items)) {
      this.report([list], 'Must be a list');
      return [];
    }

    const ids = new Set<unknown>();
    return items.map((item: unknown, index) => {
      const { id, ...fields } = (isObject(item) ? item : {}) as Record<string, unknown>;
      const at = [list, String(index)];
      const problem = findIdProblem(id, ids);
      ids.add(id);
      if (problem) this.report([...at, 'id'], problem);
      return { id: problem ? undefined : (id as string), fields, at };
    });
  }

  /** Checks fields that stand at this place in the file. Gives plain data, as it is stored. */
  input<Input extends object>(type: new () => Input, fields: object, at: string[] = []) {
    try {
      return structuredClone(readWholeInput(type, fields));
    } catch (error) {
      for (const { field, message } of getFieldErrors(error))
        this.report([...at, ...field], message);
      return undefined;
    }
  }

  /** Points at the field or, if it is missing, at the nearest thing that should hold it. */
  report(field: string[], message: string): void {
    const name = field.join('.');
    if (this.reader.isFull || this.reportedFields.has(name)) return;
    this.reportedFields.add(name);

    const node = field
      .map((_, dropped) => this.document.getIn(field.slice(0, field.length - dropped), true))
      .find(isNode);
    const quoted = isScalar(node) && node.type?.startsWith('QUOTE') && /number|true/.test(message);
    const problem = `${name.slice(0, 200)}: ${message}${quoted ? ', without quotes' : ''}`;
    this.reportAt(node?.range?.[0] ?? 0, problem);
  }

  private hasGoodSyntax(): boolean {
    const { errors, warnings } = this.document;
    // The parser drops a first word that begins with `!`, and only warns.
    const faults = [...errors, ...warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];

    let previous = 0;
    for (const { pos, code, message } of faults.slice(0, MAX_SYNTAX_ERRORS)) {
      const { line, col } = this.lines.linePos(pos[0]);
      if (line === previous) continue;
      previous = line;

      const start = pos[0] - col + 1;
      const [text = ''] = this.source.slice(start, start + 60).split('\n');
      const shown = text.replaceAll('\u00a0', '<no-break space>');
      const cause = code === 'MULTIPLE_DOCS' ? 'A second document begins' : message.slice(0, 200);
      this.reportAt(pos[0], `${cause}, in "${shown}". ${HINTS[code] ?? ''}`.trim());
    }
    return faults.length === 0;
  }

  private readFields(): boolean {
    let fields: unknown;
    try {
      keepAsTyped(this.document, this.source, (offset, message) => {
        this.reportAt(offset, message);
      });
      fields = this.document.toJS();
    } catch (error) {
      this.reportAt(0, (error as Error).message.slice(0, 200));
      return false;
    }

    if (!isObject(fields)) {
      this.reportAt(0, 'The file must hold fields, as "name: value"');
      return false;
    }
    this.fields = fields as Record<string, unknown>;
    return true;
  }

  private reportAt(offset: number, message: string): void {
    this.reader.report(this.path, this.lines.linePos(offset).line, message);
  }
}

function findIdProblem(id: unknown, taken: Set<unknown>): string | undefined {
  if (!isSlug(id)) return SLUG_MESSAGE;
  return taken.has(id) ? 'Is used twice' : undefined;
}

function hasTooManyTokens(source: string): boolean {
  if (source.length < MAX_TOKENS / 2) return false;
  const tokens = new Lexer().lex(source);
  for (let count = 0; count <= MAX_TOKENS; count++) if (tokens.next().done) return false;
  return true;
}
