import { readSettings } from '@academy/platform';
import { checklist } from './checklist';

const own = { sample: false };
const PUBLIC = { PUBLIC_URL: 'https://learn.example.com', TRUST_PROXY: 'loopback' };
const ready = {
  settings: readSettings(PUBLIC),
  offer: { mode: 'live', forSale: true, seller: { name: 'Example Ltd', address: 'Leeds' } },
  mail: { server: 'smtp.example.com', from: 'hello@example.com' },
  mentor: { model: 'small' },
  texts: {
    ...{ terms: own, privacy: own, services: own, brand: own, landing: own, pricing: own },
    faq: own,
    contact: { ...own, supportEmail: 'help@academy.test', privacyEmail: 'data@academy.test' },
  },
};
const offer = (changes) => ({ offer: { ...ready.offer, ...changes } });
const texts = (changes) => ({ texts: { ...ready.texts, ...changes } });
const settings = (env) => ({ settings: readSettings(env) });

const open = (changes) =>
  checklist({ ...ready, ...changes })
    .filter(({ status }) => status !== 'done')
    .map(({ id, status }) => `${id}: ${status}`);

it.each([
  [{}, []],
  [settings({}), ['address: todo']],
  [settings({ ...PUBLIC, PUBLIC_URL: 'http://learn.example.com' }), ['address: todo']],
  [settings({ ...PUBLIC, PUBLIC_URL: 'https://localhost' }), ['address: todo']],
  [settings({ PUBLIC_URL: PUBLIC.PUBLIC_URL }), ['address: todo']],
  [offer({ mode: 'test' }), ['payments: todo']],
  [offer({ mode: 'sandbox' }), ['payments: todo']],
  [offer({ seller: { name: 'Example Ltd', address: null } }), ['seller: todo']],
  [{ mail: { server: null } }, ['mail: todo']],
  [texts({ terms: { sample: true } }), ['terms: todo']],
  [texts({ landing: { sample: true } }), ['landing: optional']],
  [
    texts({ contact: { ...ready.texts.contact, privacyEmail: 'a@example.com' } }),
    ['contact: todo'],
  ],
  [{ mentor: { model: null } }, ['model: optional']],
  [{ offer: undefined }, ['payments: unknown', 'seller: unknown']],
  [{ ...offer({ mode: 'sandbox' }), ...settings({ ...PUBLIC, ACCESS_MODE: 'open' }) }, []],
])('finds what is left to do (%#)', (changes, expected) => {
  expect(open(changes)).toEqual(expected);
});
