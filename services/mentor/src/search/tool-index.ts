import type { Tool } from '@academy/contracts';
import MiniSearch, { type SearchResult } from 'minisearch';
import type { Query, Term } from './query';
import type { WordIndex } from './word-index';
import { splitWords, toTerms } from './words';

const MAX_TOOLS = 3;
/** Shares of the question that a tool must match, and of the best tool's score. */
const MIN_MATCHED_SHARE = 0.45;
const MIN_LISTED_SHARE = 0.35;

/** Words that ask for a tool, and say nothing of which. */
const ASKING = new Set(
  toTerms(
    `app automatically best better cheap choose cost deal easy faster free good handle help know like
     look manage one pick platform program recommend right small software start suggest take tool try
     use useful work worth`,
  ),
);
/** A name that is commoner than this in everyday speech, such as Make, is not taken for a name. */
const TOO_COMMON = 3e-4;

/** How much of what the terms say, rare words counting for more, is among those that matched. */
function shareMatched(terms: Term[], matched: string[]): number {
  const weigh = (some: Term[]) => some.reduce((sum, { inEnglish }) => sum - Math.log(inEnglish), 0);
  return weigh(terms.filter(({ term }) => matched.includes(term))) / weigh(terms);
}

export class ToolIndex {
  private readonly index = new MiniSearch<Tool>({
    fields: ['name', 'category', 'description', 'keywords'],
    tokenize: toTerms,
    searchOptions: { tokenize: (terms) => terms.split(' ') },
  });

  /** Each word once. */
  readonly vocabulary: string[];

  constructor(
    private readonly tools: Tool[],
    private readonly lessons: WordIndex,
  ) {
    this.index.addAll(tools);
    const words = tools.flatMap(({ name, description, keywords }) =>
      splitWords(`${name} ${description} ${keywords ?? ''}`),
    );
    this.vocabulary = [...new Set(words)];
  }

  /** What a question wants a tool for. A word that most lessons have says nothing of that. */
  listJobTerms({ terms }: Query): Term[] {
    const telling = terms.filter(({ term }) => !ASKING.has(term));
    const particular = telling.filter(({ term }) => !this.lessons.isCommon(term));
    return particular.length > 0 ? particular : telling;
  }

  findForJob(query: Query): Tool[] {
    const terms = this.listJobTerms(query);
    const found = this.index
      .search(terms.map(({ term }) => term).join(' '))
      .filter(({ queryTerms }) => shareMatched(terms, queryTerms) >= MIN_MATCHED_SHARE);
    return this.pickBest(found);
  }

  /** For a subject rather than a job, so no share of it has to match. */
  findForSubject(subject: string): Tool[] {
    return this.pickBest(
      this.index.search(
        toTerms(subject)
          .filter((term) => !ASKING.has(term))
          .join(' '),
      ),
    );
  }

  /** For a question that is about tools by name and nothing else: "Zapier or n8n?". */
  findByName(query: Query): Tool[] {
    const terms = query.terms.filter(({ term }) => !ASKING.has(term) && term !== 'vs');
    const named = this.tools.filter(({ name }) => {
      const parts = toTerms(name).filter((part) => !ASKING.has(part));
      const given = terms.filter(({ term }) => parts.includes(term));
      return given.length === parts.length && given.some(({ inEnglish }) => inEnglish < TOO_COMMON);
    });
    const names = named.flatMap(({ name }) => toTerms(name));
    return terms.every(({ term }) => names.includes(term)) ? named.slice(0, MAX_TOOLS) : [];
  }

  private pickBest(found: SearchResult[]): Tool[] {
    return found
      .filter(({ score }) => score >= (found[0]?.score ?? 0) * MIN_LISTED_SHARE)
      .slice(0, MAX_TOOLS)
      .flatMap(({ id }) => this.tools.filter((tool) => tool.id === id));
  }
}
