import { jest } from '@jest/globals';
import { render, screen, waitFor } from '@testing-library/react';
import { LessonText } from './lesson-text';

const PICTURE = `data:image/png;base64,${'QUJD'.repeat(100)}`;

async function show(markdown: string): Promise<Element> {
  const { container } = render(<LessonText markdown={markdown} />);
  await waitFor(() => expect(screen.queryByRole('status')).toBeNull(), { timeout: 30_000 });
  return container.firstElementChild;
}

const getText = (element?: Element | null) => element?.textContent.replace(/\s+/g, ' ').trim();

describe('Markdown as its editor showed it', () => {
  it('hides front matter and comments in a preview, which has them', async () => {
    const lesson = await show('\uFEFF---\ntitle: A\n---\nOne <!-- note --> two\n\n[//]: # (note)');

    expect(getText(lesson)).toBe('One two');
  });

  it.each([
    ['One<br>two', 'p:has(br)', 'Onetwo'],
    ['| a |\n|-|\n| b<br/>c |', 'td:has(br)', 'bc'],
    ['10<sup>3</sup>', 'sup', '3'],
    ['<KBD>Ctrl</KBD>', 'kbd', 'Ctrl'],
    ['<details><summary>More</summary>\n\n**Text**\n\n</details>', 'details strong', 'Text'],
    ['<table><tr><td colspan="2">Wide</td></tr></table>', 'td[colspan="2"]', 'Wide'],
    ['<p style="text-align: center; color: red">Mid</p>', 'p[align=center]:not([style])', 'Mid'],
    ['<aside>\n💡 **Notion**\n\n</aside>', 'aside strong', 'Notion'],
    ['<iframe src="https://example.com/a" title="Film"></iframe>', 'a[href$="/a"]', 'Film'],
    ['Some ==marked **words**==', 'mark', 'marked words'],
    ['H~2~O and 2^10^', 'p:has(sub, sup)', 'H2O and 210'],
    ['It is ~not so~.', 'del', 'not so'],
    ['[Under]{.underline}', 'u', 'Under'],
    ['See [[Pricing|the prices]] ^a1b2c3', 'p', 'See the prices'],
    ['- [x] Done<br>', '.task-list-item:has(input:checked:disabled)', 'Done'],
    ['> [!NOTE]\n> Text', '[role=note][data-tone=brand]', 'Note Text'],
    ['> [!caution] Mind *this*\n> Text', '[data-tone=danger] .call-out-title', 'Mind this'],
    ['> [!faq]- Why?\n> Because.', 'details:not([open]) > summary', 'Why?'],
    ['::: {.callout-tip}\nText\n:::\n\nAfter', '[data-tone=success] > p:last-of-type', 'Text'],
    ['[Write](mailto:ana@example.com)', 'a[href="mailto:ana@example.com"]', 'Write'],
    ['[Call](tel:+15550100)', 'a[href="tel:+15550100"]', 'Call'],
    ['---\n\nAfter a rule\n\n---', 'hr + p', 'After a rule'],
  ])('draws %j', async (markdown, selector, text) => {
    expect(getText((await show(markdown)).querySelector(selector))).toBe(text);
  });

  it.each([
    `![Chart](${PICTURE}){width="300"}`,
    `![Chart|300][image1]\n\n[image1]: <${PICTURE}>`,
    `<img src="${PICTURE}" alt="Chart" style="width: 300px">`,
  ])('shows a picture that is written into the text (%#)', async (markdown) => {
    const lesson = await show(markdown);

    expect(screen.getByRole('img', { name: 'Chart' })).toHaveAttribute('src', PICTURE);
    expect(screen.getByRole('img')).toHaveAttribute('width', '300');
    expect(getText(lesson)).toBe('');
  });

  it.each([
    'Write to <your company> about <a short summary> at <address>, by <time>.',
    "<customer's name> wants List<String> and <input>this</input>",
    '<context> One </context> <title> two',
    'From 10~20 to 30~40, a == b == c, and [[1, 2]]',
    'From $5-$10 or US$20, rated $$ or $$$, with $first_name$ and x^2+y^2',
  ])('keeps %j as it is', async (text) => {
    expect(getText(await show(text))).toBe(text);
    expect(getText(await show(`<div>\n${text}\n</div>`))).toBe(text);
    expect(getText(await show(`\`\`\`\n${text}\n\`\`\``))).toBe(text);
  });

  it.each([
    ['$$\nROI = \\frac{a_1 * b_1}{c * 2}\n$$', 'ROI = \\frac{a_1 * b_1}{c * 2}'],
    ['> \\[\n> a \\times b\n> \\]', 'a \\times b'],
    ['It costs $5, so $x^2$ or so', 'x^2'],
    ['So \\( p = 0.05 \\), for \\[your name\\]', 'p = 0.05'],
  ])('finds the formula in %j', (markdown, tex) => {
    const { container, unmount } = render(<LessonText markdown={markdown} />);

    expect(Array.from(container.querySelectorAll('code'), getText)).toEqual([tex]);
    // jsdom has no MathML to typeset it in. A browser test does that.
    unmount();
  });

  it('leads each link within the page to its place', async () => {
    const lesson = await show(
      `[TOC]\n\n## Prices {#cost .wide}\n## Why now?\n## Why now?\n## الأسعار\n<a name="end"></a>End[^1]

[a](#cost) [b](#why-now-1) [c](#Why%20now) [d](#الأسعار) [e](#end)\n\n[^1]: Source`,
    );
    const getTargetId = (link: Element) =>
      document.getElementById(link.getAttribute('href').slice(1))?.id.replace('user-content-', '');

    expect(screen.getByRole('heading', { name: 'Prices' })).toBeVisible();
    expect(Array.from(lesson.querySelectorAll('a'), getTargetId)).toEqual([
      'cost',
      'why-now',
      'why-now-1',
      'الأسعار',
      'fn-1',
      'cost',
      'why-now-1',
      'why-now',
      'الأسعار',
      'end',
      'fnref-1',
    ]);
  });

  it('runs no script, restyles nothing and takes no id or name of the page', async () => {
    const lesson = await show(`<script>alert(1)</script>

<style>body { display: none }</style>

<div id="root" class="fixed inset-0" style="position: fixed" onclick="alert(1)">
<img src="/a.png" name="cookie" onerror="alert(1)"> <a href="javascript:alert(1)">Link</a>
<form action="/api/logout"><button>Go</button></form> <link rel="stylesheet" href="/a.css">
<svg onload="alert(1)"><script>alert(1)</script></svg> <base href="/a"> <embed src="/a">
</div>

## Title {#main}`);
    const all = Array.from(lesson.querySelectorAll('*'));

    expect(new Set(all.map(({ localName }) => localName))).toEqual(
      new Set(['p', 'div', 'img', 'h3']),
    );
    expect(new Set(all.flatMap((each) => each.getAttributeNames()))).toEqual(
      new Set(['dir', 'id', 'src', 'alt', 'loading']),
    );
    expect(all.map(({ id }) => id).filter(Boolean)).toEqual([
      'user-content-root',
      'user-content-main',
    ]);
    expect(lesson).toHaveTextContent('<script>alert(1)</script>');
  });
});

describe('a lesson in Arabic or Hebrew', () => {
  it.each([
    ['مرحبا بكم', 'p', 'rtl'],
    ['ChatGPT هو أداة للكتابة', 'p', 'rtl'],
    ['The word for peace is שלום.', 'p', 'ltr'],
    ['## `prompt one two` שלום', 'h3', 'rtl'],
    ['- אחת\n- שתיים', 'ul', 'rtl'],
    ['- Google Sheets\n- جداول البيانات', 'li', 'rtl'],
    ['- אחת\n- This one is in English.', 'li + li', 'ltr'],
    ['Quoting from [الدرس الأول مقدمة](/a):', 'p', 'ltr'],
    ['- Google Sheets\n\n  جداول البيانات', 'li > p', 'rtl'],
    ['> اقتباس', 'blockquote', 'rtl'],
    ['> [!IMPORTANT]\n> שלום', '.call-out-title', 'rtl'],
    ['| السعر |\n|-|\n| 10 |', 'td', 'rtl'],
    ['- שלום\n\n  ```\n  a = b;\n  ```', 'pre', 'ltr'],
    ['<div dir="rtl">\n\nAs the author says\n\n</div>', 'p', 'rtl'],
  ])('sets %j in its own direction', async (markdown, selector, direction) => {
    const block = (await show(markdown)).querySelector(selector);

    expect(block?.closest('[dir]')).toHaveAttribute('dir', direction);
  });
});

describe('a text that would stop the page', () => {
  it('has its lists nested no deeper than 24, though a long rule stays one', async () => {
    const lesson = await show(`${'- '.repeat(5000)}end\n\n${'- '.repeat(40)}`);

    expect(lesson.querySelectorAll('ul')).toHaveLength(24);
    expect(lesson.querySelectorAll('hr')).toHaveLength(1);
    expect(getText(lesson)).toMatch(/- end$/);
  });

  it('gets one list of its headings, each with an id of its own', async () => {
    const lesson = await show('[TOC]\n\n# A\n'.repeat(3));
    const links = Array.from(lesson.querySelectorAll('a'), ({ hash }) => hash);

    expect(links).toEqual(['#user-content-a', '#user-content-a-1', '#user-content-a-2']);
  });

  it('shows as it was typed if its HTML is nested too deeply to draw', async () => {
    const logged = jest.spyOn(console, 'error').mockImplementation(() => undefined);
    const html = `${'<div>'.repeat(5000)}end</div>`;

    expect(getText(await show(`${html} <!-- note -->`))).toBe(html);
    logged.mockRestore();
  });
});
