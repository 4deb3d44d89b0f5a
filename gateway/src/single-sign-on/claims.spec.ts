import { toIdentity } from './claims';

const isVerified = (iss, email, claims) =>
  toIdentity({ iss, sub: 'person-1', email, email_verified: true, ...claims }).emailVerified;

it.each([
  ['ana@gmail.com', {}, true],
  ['Ana@GoogleMail.com', {}, true],
  ['ana@example.com', { hd: 'example.com' }, true],
  ['ana@example.com', {}, false],
  ['ana@notgmail.com', {}, false],
  ['ana@gmail.com.example', {}, false],
  ['ana@example.com', { hd: 'example.com', email_verified: false }, false],
])(
  "takes Google's word only for a mailbox that it hosts: %s with %j",
  (email, claims, expected) => {
    expect(isVerified('https://accounts.google.com', email, claims)).toBe(expected);
  },
);

it.each([
  ['Ana@Example.com', true],
  ["o'neil@xn--bcher-kva.example", true],
  ['josé@example.com', true],
  ['ａna@example.com', false],
  ['an\u200Ba@example.com', false],
  ['ﬁn@example.com', false],
  ['\u212Aate@example.com', false],
])("takes a provider's word only for the mailbox as it spelt it: %s", (email, expected) => {
  expect(isVerified('https://id.example', email)).toBe(expected);
});
