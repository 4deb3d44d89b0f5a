import { ACUTE, fold, OPTIONAL_MARKS, PLAIN_LETTERS, TRADE_MARKS } from '@academy/contracts/search';
import { inAnyCase } from '../database/patterns';

const literal = (text: string) => `'${text.replaceAll("'", "''")}'`;

/** The database's own idea of case depends on its locale, so capitals are listed too. */
const VARIANTS = [...PLAIN_LETTERS].flatMap(([variant, plain]) => {
  const capital = variant === 'ß' ? 'ẞ' : variant.toUpperCase();
  const letters = capital.toLowerCase() === variant ? new Set([variant, capital]) : [variant];
  return Array.from(letters, (letter) => ({ letter, plain }));
});

/** SQL that does to a text what `fold` does, except that it leaves capitals to `searchPattern`. */
export function foldedSql(text: string): string {
  const tidied = `replace(regexp_replace(${text}, '${TRADE_MARKS}', '', 'g'), '${ACUTE}', '''')`;
  const bare = `regexp_replace(normalize(${tidied}, nfkd), '${OPTIONAL_MARKS}', '', 'g')`;

  const singles = VARIANTS.filter(({ plain }) => plain.length === 1);
  const variants = literal(singles.map(({ letter }) => letter).join(''));
  const replacements = literal(singles.map(({ plain }) => plain).join(''));
  let folded = `translate(${bare}, ${variants}, ${replacements})`;
  for (const { letter, plain } of VARIANTS) {
    if (plain.length > 1) folded = `replace(${folded}, '${letter}', '${plain}')`;
  }

  // Most text is ASCII, which has nothing to fold.
  return `case when octet_length(${text}) = length(${text}) then ${text} else normalize(${folded}, nfc) end`;
}

/** A PostgreSQL pattern that finds what was typed in the result of `foldedSql`. */
export const searchPattern = (typed: string) => inAnyCase(fold(typed));
