import { plainText } from '@academy/platform';
import { splitPassages, type Passage } from './passages';
import { splitSentences } from './sentences';
import { averageVector, type PackedVectors } from './vectors';
import { toTerms } from './words';

export interface SectionText {
  title: string;
  /** Markdown. */
  content: string;
  keywords?: string;
  moduleTitle: string;
}

export interface SectionVectors {
  /** What the section as a whole is about. */
  topic: PackedVectors;
  /** Its title, and then each keyword. */
  labels: PackedVectors;
  /** For each passage: the whole of it, and then each of its sentences. */
  passages: PackedVectors[];
}

/** These bound the work that an odd lesson can give the embedding model. */
const MAX_KEYWORDS = 100;
const MAX_SENTENCES = 15;
/** A shorter sentence, or a cell or two of a table, means nothing alone. */
const MIN_SENTENCE_CHARACTERS = 16;

function listSentences({ markdown, isProse }: Passage): string[] {
  return markdown
    .split(isProse ? '\n\n' : '\n', 2 * MAX_SENTENCES)
    .flatMap(splitSentences)
    .slice(0, 2 * MAX_SENTENCES)
    .map(plainText)
    .filter((sentence) => sentence.length >= MIN_SENTENCE_CHARACTERS)
    .slice(0, MAX_SENTENCES);
}

/** A set of terms would take far more memory than this. */
const joinTerms = (text: string) => ` ${toTerms(text).join(' ')} `;

/** One version of a section, cut into passages. It is made once, whatever else is edited. */
export class IndexedSection {
  readonly passages: Passage[];
  readonly keywords: string[];
  /** Each passage's terms, with its heading's. */
  private readonly passageTerms: string[];
  private readonly labelTerms: string[];
  /** Missing until the embedding model has got to this section. */
  vectors?: SectionVectors;

  constructor(readonly source: SectionText) {
    this.passages = splitPassages(source.content);
    this.keywords = (source.keywords?.split(/[,;\n，、；،]/) ?? [])
      .map((keyword) => keyword.trim())
      .filter(Boolean);
    this.passageTerms = this.passages.map(({ heading, text }) => joinTerms(`${heading} ${text}`));
    this.labelTerms = this.labels.map(joinTerms);
  }

  /** All of its words, for the spell checker. */
  get texts(): string[] {
    const { title, moduleTitle } = this.source;
    const passages = this.passages.map(({ heading, text }) => `${heading} ${text}`);
    return [title, moduleTitle, ...this.keywords, ...passages];
  }

  /** A title or a keyword says more of a section than one word of its text, so they are repeated. */
  get terms(): string[] {
    const { title, moduleTitle } = this.source;
    const labels = [title, ...this.keywords];
    return [
      ...toTerms([moduleTitle, title, ...labels, ...labels].join(' ')),
      ...this.passageTerms.join('').split(' ').filter(Boolean),
    ];
  }

  hasTerm(passageIndex: number, term: string): boolean {
    return this.passageTerms[passageIndex]?.includes(` ${term} `) ?? false;
  }

  /** Whether its title, or any one of its keywords, has all of these. */
  hasLabelWith(terms: string[]): boolean {
    return this.labelTerms.some((label) => terms.every((term) => label.includes(` ${term} `)));
  }

  /** The texts that need vectors: the labels, and then a group for each passage. */
  listTextGroups(): string[][] {
    const { title } = this.source;
    const passages = this.passages.map((passage) => {
      const context = [title, passage.heading].filter(Boolean).join(': ');
      return [`${context}. ${passage.text}`, ...listSentences(passage)];
    });
    return [this.labels, ...passages];
  }

  /** Takes one pack for each of the groups. */
  setVectors([labels = new Int8Array(), ...passages]: PackedVectors[]): void {
    const length = labels.length / this.labels.length;
    const topic = averageVector(passages.length > 0 ? passages : [labels], length);
    this.vectors = { topic, labels, passages };
  }

  private get labels(): string[] {
    return [this.source.title, ...this.keywords.slice(0, MAX_KEYWORDS)];
  }
}
