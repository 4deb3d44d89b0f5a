import { plainText, quotableMarkdown } from './markdown';

const PICTURE = 'data:image/png;base64,iVBORw0KGgo+/A==';

describe('plain text', () => {
  it.each([
    ['---\ntitle: Note\n---\nOne <!-- note --> two %% note %%\n\n[//]: # (note)', 'One two'],
    ['## Title {#id}\nText\n\n### Why? ###', 'Title. Text Why?'],
    ['**Bold**, _leaning_, ~~struck~~ and ==marked==', 'Bold, leaning, struck and marked'],
    ['2 * 3, 4*5, a == b and snake_case_name', '2 * 3, 4*5, a == b and snake_case_name'],
    ['`<!-- *a* -->` and \\*b\\* &amp; `&amp;`', '<!-- *a* --> and *b* & &amp;'],
    ['```prompt\n# Write to <b>them</b>\n```', '# Write to <b>them</b>'],
    ['> [!NOTE]\n> - [x] Done\n> - Next', 'Done Next'],
    ['| a | b |\n|:-|-:|\n| c<br>d | e |', 'a b c d e'],
    ['[One](https://a.example/b_(c) "d") [two][2][^1]\n\n[2]: /e\n[^1]: Three', 'One two Three'],
    ['Write to <ana@example.com> or [[Page|us]]', 'Write to ana@example.com or us'],
    ['10<sup>3</sup> of CO<sub>2</sub>, un<u>der</u>', '10³ of CO₂, under'],
    ['<table><tr><td class="a">One</td><td>two</td></tr></table>', 'One two'],
    ['<style>p { color: red }</style>\n\nOne', 'One'],
    ['For <your company>, <a name> at <address>', 'For <your company>, <a name> at <address>'],
    [`![One](${PICTURE}) <img alt="two" src="${PICTURE}"> ![][3]\n\n[3]: <${PICTURE}>`, 'One two'],
  ])('of %j is %j', (markdown, text) => {
    expect(plainText(markdown)).toBe(text);
  });

  // In quadratic time, any of these would take minutes.
  it.each([
    'a <!--',
    '<!-- -->',
    'a <!--\n\n',
    ' %%',
    '`` ` ',
    '> ',
    '- ',
    '\n',
    ' ',
    '[',
    '![a](',
    '[a]: # (\n',
    '<a b ',
    '<style>',
    '*',
    '_',
    '|-|\n',
    '{#a',
    'data:a/b;',
    '#',
    '-',
    '<a@',
    ' ==a',
    '[[',
    '<svg a>',
    '<iframe ',
    ':',
    'a^',
    '[a]{.',
  ])('is found for a whole section of %j', (piece) => {
    const markdown = `Start <!-- note -->\n\n${piece.repeat(100_000 / piece.length)}x`;
    expect(plainText(markdown)).toMatch(/^Start(?! <!-- note)/);
  });
});

it('leaves the mentor the Markdown and the code, without pictures, ids or layout', () => {
  const lesson = `## One {#one}\n<div align="center">10<sup class="a">3</sup></div>\n\n**Two** ![chart](${PICTURE}) \`<div>\``;

  expect(quotableMarkdown(lesson)).toBe('## One\n10<sup>3</sup> \n\n**Two** chart `<div>`');
});
