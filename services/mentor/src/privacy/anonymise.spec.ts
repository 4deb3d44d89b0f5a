import { anonymise } from './anonymise';

const without = (text, names, firm = null) =>
  anonymise(text, { names, firm }, (word) => word === 'bill');

it.each([
  ['I am Ana Lee, ANA to friends', ['Ana', 'Lee'], 'I am [name], [name] to friends'],
  ["ana's analytics on bananas", ['Ana'], "[name]'s analytics on bananas"],
  ['The Okafors, of janeokafor.com', ['Jane', 'Okafor'], 'The [name], of [name].com'],
  ['Egle or Ėglė', ['Ėglė'], '[name] or [name]'],
  ['Ask Mary or Jane O’Neil', ['Mary-Jane', "O'Neil"], 'Ask [name] or [name] [name]'],
  ['我是王小明。', ['王小明'], '我是[name]。'],
  ['저는 김민수입니다', ['김민수'], '저는 [name]입니다'],
  ['Bill here: why is my bill so high?', ['Bill'], '[name] here: why is my bill so high?'],
  ['Is a (.*) café fine?', ['A', '(.*)'], 'Is a (.*) café fine?'],
  ['Phone: ring 020 7946 0018', ['Phone'], '[name]: ring [phone]'],
])('%s', (text, names, expected) => {
  expect(without(text, names)).toBe(expected);
});

it("takes out the firm's name, but not the words that it is made of", () => {
  expect(without('At acme  plumbing we do plumbing', [], 'Acme Plumbing')).toBe(
    'At [name] we do plumbing',
  );
});

it('takes out a firm without its legal form, and by its own word alone', () => {
  const firm = 'Brightwell Plumbing Ltd';
  expect(without('Brightwell Plumbing, or Brightwell', [], firm)).toBe('[name], or [name]');
});

it("takes out anyone's address and phone number, and leaves figures alone", () => {
  expect(without('Mail jo.o+x@münchen.example.org, or call +1 (555) 010-0199.', [])).toBe(
    'Mail [e-mail], or call [phone].',
  );
  const figures =
    'We sold 1,200 @ 4.50 for $1250000000 from 2024-01-31, then 120 140 160 180 a week';
  expect(without(figures, [])).toBe(figures);
});
