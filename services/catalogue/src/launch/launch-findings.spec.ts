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

const course = { id: 'main', access: 'paid', extras: { services: true } };

it.each([
  [{}, []],
  [{ terms: { sample: true } }, ['terms: todo']],
  [{ landing: { sample: true } }, ['landing: optional']],
  [{ faq: { sample: false, version: 0 } }, ['faq: optional']],
  [{ contact: { ...ready.contact, privacyEmail: 'a@example.com' } }, ['contact: todo']],
])('finds what is left to do after %j', (changes, expected) => {
  const open = Object.entries(checkSiteTexts({ ...ready, ...changes }, course))
    .filter(([, { status }]) => status !== 'done')
    .map(([id, { status }]) => `${id}: ${status}`);
  expect(open).toEqual(expected);
});

it('asks for no page that the course does not show', () => {
  const free = { ...course, access: 'free', extras: { services: false } };
  expect(checkSiteTexts(ready, free)).toMatchObject({ services: null, pricing: null, faq: null });
});
