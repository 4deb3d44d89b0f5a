import { render, screen } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { AnswerText } from './answer-text';

const show = (markdown: string) =>
  render(<AnswerText markdown={markdown} />, { wrapper: MemoryRouter }).container;

describe("an answer's Markdown", () => {
  it('keeps the lists, tables and prompts of a quotation', () => {
    show('> - One\n>\n> | Job |\n> | - |\n> | Draft |\n>\n> ```prompt\n> Write a reply.\n> ```');

    expect(screen.getByRole('listitem')).toHaveTextContent('One');
    expect(screen.getByRole('cell')).toHaveTextContent('Draft');
    expect(screen.getByRole('figure')).toHaveTextContent(/Copy prompt.*Write a reply\./);
  });

  it.each([
    '![chart](https://other.example/a.png?secret)',
    '![chart](/favicon.svg)',
    '![chart](data:image/png;base64,AAAA)',
    '![chart][1]\n\n[1]: https://other.example/a.png',
    '<img src="https://other.example/a.png" alt="chart" onerror="alert(1)">',
    '<script>chart()</script><iframe src="/"></iframe><svg><image href="/a.png"/></svg>',
  ])('loads nothing for %s', (markdown) => {
    const answer = show(markdown);

    expect(answer.querySelector('[src], [href], script, svg')).toBeNull();
    expect(answer).toHaveTextContent('chart');
  });

  it('formats words with a pair of bare tags, and shows any other HTML as text', () => {
    const answer = show('10<sup>3</sup><br><b id="a">b</b> <div>c</div> for <your company>');

    expect(answer.querySelector('p')?.innerHTML).toBe(
      '10<sup>3</sup><br>&lt;b id="a"&gt;b&lt;/b&gt; &lt;div&gt;c&lt;/div&gt; for &lt;your company&gt;',
    );
  });

  it('gives a quoted call-out in Hebrew its own direction', () => {
    show('From the course:\n\n> > [!TIP]\n> > שאלו את הלקוחות.');

    expect(screen.getByText('From the course:')).toHaveAttribute('dir', 'ltr');
    expect(screen.getByRole('note')).toHaveAttribute('dir', 'rtl');
  });

  it('links to a screen of the academy', () => {
    show('[Read on](/module/basics?section=rules)');

    expect(screen.getByRole('link')).toHaveAttribute('href', '/module/basics?section=rules');
  });

  it.each([
    ['[Sign in](https://other.example/)', 'Sign in (https://other.example/)'],
    ['[Sign in](//other.example)', 'Sign in (//other.example)'],
    ['[Sign in](/.//other.example)', 'Sign in (/.//other.example)'],
    ['[Next](/api/logout)', 'Next (/api/logout)'],
    ['[Next](/module/../api/logout)', 'Next (/module/../api/logout)'],
    ['[Next](javascript:alert(1))', 'Next'],
    ['https://other.example/a', 'https://other.example/a'],
    ['www.other.example or a@other.example', 'www.other.example or a@other.example'],
  ])('makes no link of %s', (markdown, text) => {
    expect(show(markdown).textContent).toBe(text);
    expect(screen.queryByRole('link')).not.toBeInTheDocument();
  });
});
