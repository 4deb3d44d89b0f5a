import { given } from '@academy/testing';
import { offerDecider } from './offer.decider';

const change = (changes) => given(offerDecider).after({ type: 'change', changes }).state;

it('keeps what is not changed, and stores the price in minor units', () => {
  expect(change({ price: 19.99 })).toMatchObject({ unitPrice: 1999, guaranteeDays: 30 });
  expect(change({ price: 12_000, currency: 'JPY' }).unitPrice).toBe(12_000);
});

it.each([
  [{ currency: 'JPY' }, 'Is required with a new currency'],
  [{ price: 99.5, currency: 'JPY' }, 'too many decimals'],
  [{ price: 0.49 }, 'at least $0.50'],
  [{ price: 1_000_000 }, 'at most $999,999.99'],
])('refuses %j', (changes, message) => {
  expect(() => change(changes)).toThrow(message);
});

describe('in an academy that starts empty', () => {
  const DROP = { type: 'drop-shipped-price' };
  const edit = (changes) => ({ type: 'change', changes });

  it.each([
    [null, [DROP]],
    [null, [edit({ guaranteeDays: 14 }), DROP]],
    [null, [DROP, edit({ currency: 'EUR' })]],
    [8900, [edit({ price: 89 }), DROP]],
    [4000, [DROP, edit({ price: 40 }), DROP]],
  ])('has the price %s after %j', (unitPrice, commands) => {
    const { state } = commands.reduce((offer, each) => offer.after(each), given(offerDecider));
    expect(state.unitPrice).toBe(unitPrice);
  });
});
