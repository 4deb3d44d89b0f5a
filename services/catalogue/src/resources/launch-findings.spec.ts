import { checkSiteTexts } from './launch-findings';

const own = { sample: false };
const ready = {
  terms: own,
  privacy: own,
  services: own,
  brand: own,
  landing: own,
  pricing: own,
  faq: own,
  contact: { ...own, supportEmail: 'help@academy.test', privacyEmail: 'data@academy.test' },
};

it.each([
  [{}, []],
  [{ terms: { sample: true } }, ['terms: todo']],
  [{ landing: { sample: true } }, ['landing: optional']],
  [{ contact: { ...ready.contact, privacyEmail: 'a@example.com' } }, ['contact: todo']],
])('finds what is left to do after %j', (changes, expected) => {
  const open = Object.entries(checkSiteTexts({ ...ready, ...changes }))
    .filter(([, { status }]) => status !== 'done')
    .map(([id, { status }]) => `${id}: ${status}`);
  expect(open).toEqual(expected);
});
