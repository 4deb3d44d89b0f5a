export interface Match {
  start: number;
  end: number;
  /** How many characters were added, removed or replaced. */
  errors: number;
}

/**
 * The parts of a text that are within `maxErrors` of a pattern: the closest for each place where
 * one ends. This is Sellers' algorithm, with Ukkonen's cut-off.
 */
export function findMatches(text: string, pattern: string, maxErrors: number): Match[] {
  // Cell n has the best match of the pattern's first n characters that ends at the current place.
  const column = Array.from({ length: pattern.length + 1 }, (_, errors) => ({ errors, start: 0 }));
  const matches: Match[] = [];
  let lastInReach = maxErrors;

  for (let end = 1; end <= text.length; end++) {
    let above = { errors: 0, start: end };
    let diagonalErrors = 0;
    let diagonalStart = end - 1;
    const lastRow = Math.min(lastInReach + 1, pattern.length);
    lastInReach = 0;

    for (let row = 1; row <= lastRow; row++) {
      const cell = column[row];
      if (!cell) break;
      const { errors, start } = cell;

      cell.errors = diagonalErrors + (pattern[row - 1] === text[end - 1] ? 0 : 1);
      cell.start = diagonalStart;
      if (errors + 1 < cell.errors) {
        cell.errors = errors + 1;
        cell.start = start;
      }
      if (above.errors + 1 < cell.errors) {
        cell.errors = above.errors + 1;
        cell.start = above.start;
      }

      if (cell.errors <= maxErrors) lastInReach = row;
      diagonalErrors = errors;
      diagonalStart = start;
      above = cell;
    }
    if (lastInReach === pattern.length) matches.push({ ...above, end });
  }
  return matches;
}
