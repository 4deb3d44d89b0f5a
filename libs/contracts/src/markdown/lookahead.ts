/**
 * Finds what comes next in a text, for a reader that only moves forward. It remembers each answer,
 * so a thousand marks that are never closed do not cause a thousand searches to the end.
 */
export class Lookahead {
  private readonly found = new Map<RegExp, number>();
  /** For each length, the places of the runs of that many backticks, last first. */
  private backticks?: Map<number, number[]>;

  constructor(private readonly text: string) {}

  /** Infinity if there is none. The pattern must be global. */
  findNext(pattern: RegExp, from: number): number {
    const known = this.found.get(pattern);
    if (known !== undefined && known >= from) return known;

    pattern.lastIndex = from;
    const place = pattern.exec(this.text)?.index ?? Infinity;
    this.found.set(pattern, place);
    return place;
  }

  /** The next run of exactly this many backticks, or Infinity. */
  findNextBackticks(length: number, from: number): number {
    this.backticks ??= this.indexBackticks();
    const places = this.backticks.get(length) ?? [];
    while ((places.at(-1) ?? Infinity) < from) places.pop();
    return places.at(-1) ?? Infinity;
  }

  private indexBackticks(): Map<number, number[]> {
    const runs = new Map<number, number[]>();
    for (const match of this.text.matchAll(/`+/g)) {
      const { length } = match[0];
      const places = runs.get(length);
      if (places) places.push(match.index);
      else runs.set(length, [match.index]);
    }
    for (const places of runs.values()) places.reverse();
    return runs;
  }
}
