import { object } from '@academy/contracts';
import { OperatorError, readTextFile } from '@academy/platform';
import { isNode, isScalar, LineCounter, parseDocument, type Document } from 'yaml';

export function readCourseText(path: string): string {
  try {
    return readTextFile(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new OperatorError(`${path}: ${code === 'ENOENT' ? 'The file is missing' : message}.`);
  }
}

/** A YAML file of named fields, which can say on what line a field is. */
export class YamlFile {
  readonly fields: Record<string, unknown>;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(private readonly path: string) {
    const options = { lineCounter: this.lines, prettyErrors: false };
    const source = readCourseText(path);
    this.document = parseDocument(source, options);

    const [error] = this.document.errors;
    if (error) {
      const line = source.split('\n')[this.lines.linePos(error.pos[0]).line - 1] ?? '';
      const shown = line.slice(0, 60).replaceAll('\u00a0', '<no-break space>');
      throw this.errorAt(error.pos[0], `${error.message}, in "${shown}"`);
    }

    const fields = this.toFields();
    if (object(fields)) {
      throw this.errorAt(0, 'The file must hold fields, as "name: value"');
    }
    this.fields = fields as Record<string, unknown>;
  }

  /** Points at the field or, if it is missing, at the nearest thing that should hold it. */
  problem(field: string[], message: string): OperatorError {
    const node = field
      .map((_, dropped) => this.document.getIn(field.slice(0, field.length - dropped), true))
      .find(isNode);
    const quoted = isScalar(node) && node.type?.startsWith('QUOTE') && /number|true/.test(message);
    const problem = `${field.join('.')}: ${message}${quoted ? ', without quotes' : ''}`;
    return this.errorAt(node?.range?.[0] ?? 0, problem);
  }

  private toFields(): unknown {
    try {
      return this.document.toJS();
    } catch (error) {
      throw this.errorAt(0, (error as Error).message);
    }
  }

  private errorAt(offset: number, message: string): OperatorError {
    return new OperatorError(`${this.path}:${this.lines.linePos(offset).line}: ${message}.`);
  }
}
