import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { visit } from 'unist-util-visit';
import { withoutComments } from './without-comments';

const LINE_ENDS = ['\n', '\r\n', '\r'];

function expectInAnyLineEnds(written: string, shown: string) {
  for (const end of LINE_ENDS) {
    expect(withoutComments(written.replaceAll('\n', end))).toBe(shown.replaceAll('\n', end));
  }
}

it.each([
  ['of its own', 'One\n\n<!-- note -->\n\nTwo', 'One\n\n\nTwo'],
  ['within a line', 'One <!-- note --> two<!--note-->.', 'One two.'],
  ['at the end of a line', 'One <!-- note --> \nTwo', 'One \nTwo'],
  ['after a heading', '## One <!-- omit in toc -->', '## One'],
  ['before text', '<!-- note --> One', 'One'],
  ['with gaps and code in it', '<!--\nnote\n\n```\nnote\n-->\nOne', 'One'],
  ['from one paragraph to the next', 'One <!-- note\n\n- note --> two', 'One two'],
  ['that is never closed', 'One\n\n<!-- note\n\nnote', 'One\n\n'],
  ['left open within text', 'One <!-- note\nnote\n\nTwo <!-- note -->', 'One\n\nTwo'],
  ['left open above an arrow', 'One <!-- note\n\n`a --> b`', 'One\n\n`a --> b`'],
  ['that is empty', 'One<!--> two<!---> three<!---->', 'One two three'],
  ['between paragraphs', 'One\n<!-- note -->\nTwo', 'One\n\nTwo'],
  ['above a rule', 'One\n<!-- note -->\n---', 'One\n\n---'],
  ['between items', '- One\n  <!-- note -->\n- Two', '- One\n- Two'],
  ['deep in a list', '- One\n  - Two\n\n    <!-- note -->\n', '- One\n  - Two\n\n'],
  ['in a footnote', '[^1]: One\n\n    Two <!-- note -->', '[^1]: One\n\n    Two'],
  ['between lists', '1. One\n\n<!-- note -->\n1. Two', '1. One\n\n\n[//]: #\n\n1. Two'],
  ['in a quote', '> One\n> <!-- note\n> note -->\n> Two', '> One\n>\n> Two'],
  ['in a cell', 'a|b\n-|-\n`|<!-- no|te -->`', 'a|b\n-|-\n`|`'],
  ['between rows', '|a|\n|-|\n<!-- |note| -->\n|b|', '|a|\n|-|\n|b|'],
  ['in HTML', '<div>\n    <!-- note\n\nnote -->\n`<!-- note -->`</div>', '<div>\n``</div>'],
  ['after a stray backtick', 'It`s <!-- note -->\n\n`', 'It`s\n\n`'],
  ['after an escaped backtick', '\\` <!-- note --> `', '\\` `'],
  ['after a fence that its quote ends', '> ```\n\n<!-- note -->', '> ```\n\n'],
  ['as a link definition', '[//]: # (note)\n[comment]: <> (a (b))\n[_]: # "note"\nOne', 'One'],
  ['named like a blank', '[comment]: <> (note)\nA [comment]', 'A [comment]'],
  ['after a backtick in an address', '[a](b`) <!-- note --> `', '[a](b`) `'],
  ['as front matter with a gap', '---\ntitle: "A\n\nnote"\n---\nOne', 'One'],
  ['as a definition under text', 'One\n[//]: # (note)\nTwo', 'One\nTwo'],
  ['as a definition of several lines', '[//]: # (note\nnote)\n\nOne', '\nOne'],
  ['as a definition that nothing uses', 'One\n\n[todo]: later "note"', 'One\n\n'],
  ["in Obsidian's marks", 'One %%a note%% two %% note %%.', 'One two .'],
  ['in Chinese, which has no spaces', '价格%%稍后再改%%。', '价格。'],
  ['beside a merge tag', '%%Name%% %% note %% and %%City%%', '%%Name%% and %%City%%'],
  ['right after a number', 'Pay $49%% raise it %% today', 'Pay $49 today'],
  ['with a stray backtick in it', 'One %% it`s a note %% two', 'One two'],
  ['that begins a paragraph and is never closed', 'One\n\n%% note\n\nnote', 'One\n\n'],
  ["in Obsidian's marks, as a block", '%%\nnote\n\n# note\n%%\nOne', 'One'],
  ["in Obsidian's marks, never closed", 'One\n\n%%\nnote', 'One\n\n'],
  ['as front matter', '\uFEFF---\ntitle: Note\ntags:\n- a\n\n# b\n---\n\nOne', 'One'],
  ["as Pandoc's front matter", '---\nauthor: |\n  Note\n...\nOne', 'One'],
  ["as Hugo's front matter", '+++\ndraft = true\n+++\nOne', 'One'],
  ['as front matter in Arabic', '---\nالعنوان: ملاحظة\n---\nOne', 'One'],
  ['as front matter that is not valid', '---\ntitle: A: long\nnote\n---\nOne', 'One'],
  ['above front matter', '<!-- note -->\n\n---\ntitle: Note\n---\nOne', 'One'],
])('removes a comment %s', (_, written, shown) => {
  expectInAnyLineEnds(written, shown);
});

it.each([
  'Type `<!-- this -->` or ``a ` %%b%%``, or `<!--` and `-->`.',
  'Over `two\nlines <!-- this -->`',
  '```html\n<!-- this -->\n[//]: # (this)\n%% this %%\n```',
  '````\n```\n<!-- this -->\n```\n````',
  '1. One\n\n   > ~~~\n   > <!-- this -->\n   > ~~~',
  '```\n<!-- this, in a fence that is never closed -->',
  'Code:\n\n    <!-- this -->\n\n\t<!-- this -->',
  '\\<!-- this --> and &lt;!-- this --&gt;',
  'Up 100%% and then 50%%, a %% b.',
  "LIKE '%%this%%' at https://example.com/?a=%%this%%",
  'Hi %%FirstName%% %%last_name%%, %%user.e-mail%%%%Prénom%% and %%First Name%%',
  '%%FirstName%%,\n\nTake 10%% off, %%FirstName%%\n\n<p>%%address{html}%%</p>',
  '%%[ SET @name = "Ana" ]%%\nHi %%=v(@name)=%%',
  '%%time is a magic\n\n```\n%% this\n```',
  '[Top][up] and [home]\n\n[up]: # (To the top)\n[home]: https://example.com',
  '[Customer]: I want my money back.',
  '---\n\nA lesson that begins with a rule.\n\n---\n\nMore.',
  '---\nA line between rules\n---',
  '---\n\nNote: this matters.\n\n---',
  '---\n# Heading\n\nTip: read on.\n\n---',
  '---\nStep one: read.\n\nThen think about it.\n\n---',
  '---\ntitle: never closed',
  'One\n\n---\ntitle: not at the top\n---',
])('keeps %j', (markdown) => {
  expectInAnyLineEnds(markdown, markdown);
});

it('leaves the blanks of a text that is read as source', () => {
  const blanks = '[Client]: ____\n[1]: https://example.com\n';
  const written = `${blanks}[//]: # (note)\n[todo]: <> (note)\n`;

  expect(withoutComments(written, { isReadAsSource: true })).toBe(blanks);
});

it('keeps a comment exactly when the parser that draws lessons finds it in code', () => {
  const prefix = fc.constantFrom(
    '',
    '',
    '',
    ' ',
    '  ',
    '   ',
    '    ',
    '      ',
    '\t',
    '> ',
    '>',
    '- ',
    '-\t',
    '1. ',
    '1) ',
  );
  const word = fc.constantFrom(
    'text',
    '`',
    '``',
    '\\`',
    ' | ',
    ' ',
    '<b title="`">',
    'NOTE',
    'NOTE',
  );
  const text = fc.oneof(
    fc.array(word, { maxLength: 5 }).map((words) => `a${words.join('')}`),
    fc.constantFrom(
      '',
      '',
      'NOTE',
      '# NOTE',
      '```',
      '````',
      '~~~',
      '***',
      '===',
      '<div>',
      '</div>',
    ),
    fc.constantFrom('', 'NOTE', '\na | b\n-|-', '<pre>', 'a</pre>'),
  );
  // Parsers disagree among themselves about an item with no text.
  const line = fc
    .tuple(prefix, prefix, text)
    .map((parts) => parts.join(''))
    .filter((each) => !/(?:^|[\s>])(?:-|1[.)])\s*$/m.test(each));

  fc.assert(
    fc.property(fc.array(line, { maxLength: 8 }), (lines) => {
      let count = 0;
      const markdown = lines.join('\n').replaceAll('NOTE', () => `<!--${count++}-->`);
      const notesIn = (part: string) => part.match(/<!--\d+-->/g) ?? [];

      const inCode: string[] = [];
      const tree = fromMarkdown(markdown, {
        extensions: [gfm()],
        mdastExtensions: [gfmFromMarkdown()],
      });
      visit(tree, (node) => {
        if (node.type === 'code' || node.type === 'inlineCode') inCode.push(...notesIn(node.value));
      });

      expect(notesIn(withoutComments(markdown))).toEqual(inCode);
    }),
    { numRuns: 500 },
  );
});
