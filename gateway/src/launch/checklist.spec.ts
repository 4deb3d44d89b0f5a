import { doneFinding } from '@academy/contracts';
import { readSettings } from '@academy/platform';
import { toChecklist } from './checklist';

const PUBLIC = { PUBLIC_URL: 'https://learn.example.com', TRUST_PROXY: 'loopback' };
const SELLING = ['payments', 'seller', 'pricing', 'faq'];
const OTHERS = [
  'mail',
  'two-step',
  'contact',
  'terms',
  'privacy',
  'services',
  'brand',
  'landing',
  'model',
];

/** What is not done, when the services have found these checks done and said nothing of the rest. */
function listOpen(env, doneIds) {
  const findings = Object.fromEntries(doneIds.map((id) => [id, doneFinding('Done.')]));
  return toChecklist(findings, readSettings(env))
    .filter(({ status }) => status !== 'done')
    .map(({ id, status }) => `${id}: ${status}`);
}

it('has nothing left to do at a public address, once every service says so', () => {
  expect(listOpen(PUBLIC, [...SELLING, ...OTHERS])).toEqual([]);
});

it.each([
  {},
  { ...PUBLIC, PUBLIC_URL: 'http://learn.example.com' },
  { ...PUBLIC, PUBLIC_URL: 'https://localhost' },
  { PUBLIC_URL: PUBLIC.PUBLIC_URL },
])('asks for a public address behind a trusted proxy, given %j', (env) => {
  expect(listOpen(env, [...SELLING, ...OTHERS])).toEqual(['address: todo']);
});

it('does not know what a service that is down would have said', () => {
  expect(listOpen(PUBLIC, ['pricing', 'faq', ...OTHERS])).toEqual([
    'payments: unknown',
    'seller: unknown',
  ]);
});

it('leaves selling out while the course is free', () => {
  expect(listOpen({ ...PUBLIC, ACCESS_MODE: 'open' }, OTHERS)).toEqual([]);
});
