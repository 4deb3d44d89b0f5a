import { rewrite } from '@academy/contracts/markdown';
import type { Root } from 'hast';
import { SKIP, visit } from 'unist-util-visit';
import { element, text } from './plugins/tree';

/** Stands on both sides of a formula's number. Unicode keeps it for a program's own use. */
const MARK = '\uFDD1';
const MARKED = new RegExp(`${MARK}(\\d+)${MARK}`, 'g');

const TEX = String.raw`(?:(?!\n[ \t>]*\r?\n)[^]){1,4000}?`;
/** The first two are set apart from the text, and the others stand within it. */
const FORMULA = new RegExp(
  [
    String.raw`(?<![\\$])\$\$(?!\$)(${TEX})\$\$(?!\$)`,
    String.raw`\\\[(${TEX})\\\]`,
    String.raw`\\\((${TEX})\\\)`,
    String.raw`(?<![\\$\w/=])\$(?![\s$])((?:\\.|[^$\\\n])+)(?<!\s)\$(?![\w$])`,
  ].join('|'),
  'g',
);

/** Prices have dollar signs, and editors escape brackets, so the marks alone make no formula. */
function isTex(written: string, tex: string): boolean {
  if (/\\[a-z]{2}|[\w)}][_^][{\w]/i.test(tex.replace(/[a-z]{2,}_\w+/gi, ''))) return true;
  if (written.startsWith('$$')) return /[=+/]|^\s*\n/.test(tex);
  return /^ ?[a-z]\w* ?=/i.test(tex.trim()) || (written.startsWith('$') && /^[a-z]$/i.test(tex));
}

/**
 * Takes TeX formulas out of the Markdown, whose own marks would spoil them. `restore` puts each back
 * as code in the language `math`, which is how GitHub writes one.
 */
export function extractFormulas(source: string) {
  const formulas: { written: string; tex: string; isBlock: boolean }[] = [];

  const markdown = rewrite(source, (prose) =>
    prose.replace(FORMULA, (written, ...groups: (string | undefined)[]) => {
      const form = groups.findIndex((group) => group !== undefined);
      const tex = (groups[form] ?? '').replace(/\n[ \t>]*/g, '\n');
      if (!isTex(written, tex)) return written;
      formulas.push({ written, tex, isBlock: form < 2 });
      return `${MARK}${formulas.length - 1}${MARK}`;
    }),
  );

  const asWritten = (value: string) =>
    value.replace(MARKED, (_, index: string) => formulas[Number(index)]?.written ?? '');

  const restore = (tree: Root) => {
    visit(tree, (node, index = 0, parent) => {
      if (node.type === 'element' && typeof node.properties.alt === 'string') {
        node.properties.alt = asWritten(node.properties.alt);
      }
      if (node.type !== 'text' || !parent || !node.value.includes(MARK)) return undefined;

      const parts = node.value.split(MARKED).map((part, place) => {
        const formula = place % 2 === 1 ? formulas[Number(part)] : undefined;
        if (!formula) return text(part);
        const className = formula.isBlock ? ['language-math', 'math-display'] : ['language-math'];
        return element('code', { className }, [text(formula.tex)]);
      });
      parent.children.splice(index, 1, ...parts);
      return [SKIP, index + parts.length];
    });
  };
  return { markdown, restore };
}
