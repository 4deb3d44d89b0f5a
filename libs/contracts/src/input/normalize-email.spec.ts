import fc from 'fast-check';
import { isEmailAddress } from './email.decorator';
import { normalizeEmail, normalizeEmailsInSearch } from './normalize-email';

describe('one mailbox has one address', () => {
  it.each([
    ['a domain in its xn-- form', 'a@xn--bcher-kva.example', 'a@bücher.example'],
    ['capitals', 'ÄNA@XN--BCHER-KVA.Example', 'äna@bücher.example'],
    ['a capital sigma that ends a domain', 'a@παράδειγμα.ΟΣ', 'a@παράδειγμα.οσ'],
    ['a capital sharp s', 'A@STRAẞE.EXAMPLE', 'a@straße.example'],
    ['decomposed letters', 'jose\u0301@bu\u0308cher.example', 'josé@bücher.example'],
    ['a curly apostrophe', 'o’neil@example.com', "o'neil@example.com"],
    ['other apostrophes', 'a‘bʼc´d＇e′f@example.com', "a'b'c'd'e'f@example.com"],
    ['full-width forms', 'Ａｎａ１＠ｅｘａｍｐｌｅ．ｃｏｍ', 'ana1@example.com'],
    ['an ideographic full stop', 'a@例え。テスト', 'a@例え.テスト'],
    ['a ligature and a non-breaking hyphen', 'ﬁn‑a@my‑oﬃce.example', 'fin-a@my-office.example'],
    ['a trailing dot', 'a@example.com.', 'a@example.com'],
    ['invisible characters', '\uFEFF a\u00ADna\u200D@exam\u200Cple.com\u200B ', 'ana@example.com'],
    ['marks of direction', '\u202Aana@example.com.\u202C', 'ana@example.com'],
    ['a joiner that its domain needs', 'a@نامه\u200Cای.com', 'a@xn--mgba3gch31f060k.com'],
  ])('with %s', (_, typed, normal) => {
    expect(normalizeEmail(typed)).toBe(normal);
    expect(normalizeEmail(normal)).toBe(normal);
    expect(isEmailAddress(typed)).toBe(true);
  });
});

it.each([
  'a.na@gmail.com',
  'ana+course@gmail.com',
  'a@faß.example',
  'josé@example.com',
  'a`b@example.com',
  'น้ำ@example.com',
])('leaves %s as it is, since another spelling may be another mailbox', (address) => {
  expect(normalizeEmail(address)).toBe(address);
});

it.each([
  'a@example.com/x',
  'a@example.com／x',
  'a@example.com?x',
  'a@example.com:25',
  'a@ex%61mple.com',
  'a@exam\nple.com',
  'a@exam ple.com',
  'a@example.com..',
  'a@0x7f.1',
  'a@xn--example-.com',
  'a＠b@example.com',
  '＂a，b＂@example.com',
  '\u200B@example.com',
  'a@\uD800.com',
  `a@${'ü'.repeat(100_000)}.com`,
])('makes no address out of text %# that is none', (text) => {
  expect(isEmailAddress(text)).toBe(false);
});

it('gives every address that it accepts a form that it does not change again', () => {
  const letters = Array.from("aZ9.-'’İßẞΣςüｕ．。ﬁK字ﾊﾞ℀⒈\u0308\u200B\u200C\u200D\uFE0F\u2024");
  const part = fc.string({ unit: fc.constantFrom('xn--', ...letters), minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(part, part, part, (name, domain, ending) => {
      const typed = `${name}@${domain}.com${ending}`;
      if (!isEmailAddress(typed)) return;
      expect(normalizeEmail(normalizeEmail(typed))).toBe(normalizeEmail(typed));
    }),
    { seed: Number(process.env.SEED ?? 1), numRuns: 5000 },
  );
});

it('respells the addresses in a search, and nothing else', () => {
  expect(normalizeEmailsInSearch('Ana O’Neil@XN--bcher-kva.example xn--bcher-kva')).toBe(
    "Ana o'neil@bücher.example bücher",
  );
});
