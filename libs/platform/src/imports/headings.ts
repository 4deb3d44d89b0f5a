const MAX_HEADING = 200;

/** Small letters and digits only, with no accents: "Prénom" and "PRENOM:" are one heading. */
export const bareHeading = (heading: string) =>
  heading
    .slice(0, MAX_HEADING)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Exports add notes to a heading, as in "Email [Required]" or "Answer 1 - max 75 characters". */
function headingVariants(heading: string): string[] {
  const whole = heading.slice(0, MAX_HEADING);
  const withoutBrackets = whole.replace(/\[.*?\]|\(.*?\)|\b(required|optional)\b/gis, '');
  const beforeDash = (text: string) => text.split(/\s[-–—]\s/)[0] ?? '';
  return [whole, withoutBrackets, beforeDash(whole), beforeDash(withoutBrackets)].map(bareHeading);
}

export interface KnownHeading<Field> {
  field: Field;
  /** Of several columns for one field, the lowest rank is used. */
  rank: number;
}

/** The headings that stand for each field, the best first. */
export class HeadingDictionary<Field extends string> {
  private readonly known = new Map<string, KnownHeading<Field>>();

  constructor(headings: Partial<Record<Field, string[]>>) {
    for (const [field, names] of Object.entries(headings) as [Field, string[]][]) {
      for (const [rank, name] of names.entries()) {
        if (!this.known.has(bareHeading(name))) this.known.set(bareHeading(name), { field, rank });
      }
    }
  }

  /** A heading that needed its notes taken off ranks below any that did not. */
  lookUp(heading: string): KnownHeading<Field> | undefined {
    for (const [reading, text] of headingVariants(heading).entries()) {
      const known = this.known.get(text);
      if (known) return { field: known.field, rank: reading * this.known.size + known.rank };
    }
    return undefined;
  }

  /** Each column's field. Columns that rank the same both get it, and someone must choose. */
  match(headings: string[]): (Field | null)[] {
    const found = headings.map((heading) => this.lookUp(heading));
    const bestRanks = new Map<Field, number>();
    for (const { field, rank } of found.filter((each) => each !== undefined)) {
      bestRanks.set(field, Math.min(rank, bestRanks.get(field) ?? rank));
    }
    return found.map((each) =>
      each && each.rank === bestRanks.get(each.field) ? each.field : null,
    );
  }
}
