import { given, toEventNames } from '@academy/testing';
import fc from 'fast-check';
import { accessDecider } from './access.decider';

const MARCH = '2027-03-01T00:00:00.000Z';
const APRIL = '2027-04-01T00:00:00.000Z';

const give = (source, more) => ({
  type: 'give',
  userId: 'ana',
  courseId: 'bread',
  source,
  ...more,
});
const end = (which) => ({ type: 'end', userId: 'ana', ...which });
const expire = (now) => ({ type: 'expire', userId: 'ana', now });
const twice = given(accessDecider).after(give('first')).after(give('second'));
const outcomes = (events) => events.map(({ data }) => data.hasAccess);

it('is given once for each source', () => {
  expect(twice.when(give('first'))).toEqual([]);
});

it('ends only with its last source', () => {
  expect(outcomes(twice.when(end({ source: 'second' })))).toEqual([true]);
  expect(outcomes(twice.when(end()))).toEqual([true, false]);
  expect(twice.when(end({ source: 'other' }))).toEqual([]);
});

it('counts each course by itself', () => {
  const bundled = twice.after(give('first', { courseId: 'cakes' }));

  expect(bundled.when(end({ source: 'first' }))).toMatchObject([
    { data: { courseId: 'bread', hasAccess: true } },
    { data: { courseId: 'cakes', hasAccess: false } },
  ]);
  expect(bundled.after(end({ courseId: 'bread' })).state).toMatchObject([{ courseId: 'cakes' }]);
});

it("leaves a copy that follows `hasAccess` with the entitlements' courses, whatever happens", () => {
  const courseId = fc.constantFrom('bread', 'cakes');
  const source = fc.constantFrom('grant', 'order');
  const commands = fc.oneof(
    fc
      .record({ courseId, source, endsAt: fc.constantFrom(null, MARCH, APRIL) })
      .map((gift) => give(gift.source, gift)),
    fc.record({ courseId, source }, { requiredKeys: [] }).map(end),
    fc.constantFrom(MARCH, APRIL).map(expire),
  );

  fc.assert(
    fc.property(fc.array(commands), (all) => {
      const { events, state } = all.reduce((past, each) => past.after(each), given(accessDecider));
      const copy = new Set();
      for (const { data } of events) {
        if (data.hasAccess === true) copy.add(data.courseId);
        if (data.hasAccess === false) copy.delete(data.courseId);
      }
      expect(copy).toEqual(new Set(state.map((each) => each.courseId)));
    }),
  );
});

describe('a grant with an end date', () => {
  const timed = given(accessDecider).after(give('grant', { endsAt: APRIL }));

  it('expires on that date, and takes nothing else with it', () => {
    expect(timed.when(expire(MARCH))).toEqual([]);
    expect(outcomes(timed.when(expire(APRIL)))).toEqual([false]);
    expect(outcomes(timed.after(give('order')).when(expire(APRIL)))).toEqual([true]);
  });

  it('says when the last source of its course ends', () => {
    const accessEnd = ([{ data }]) => data.accessEndsAt;

    expect(accessEnd(timed.when(give('other', { endsAt: MARCH })))).toBe(APRIL);
    expect(accessEnd(timed.when(give('grant', { endsAt: MARCH })))).toBe(MARCH);
    expect(accessEnd(timed.when(give('order')))).toBeNull();
    expect(accessEnd(timed.after(give('order')).when(end({ source: 'order' })))).toBe(APRIL);
  });

  it('takes the date of the latest grant', () => {
    expect(toEventNames(timed.when(give('grant')))).toEqual(['access-rescheduled']);
    expect(timed.after(give('grant')).when(expire(APRIL))).toEqual([]);
    expect(timed.after(give('grant', { endsAt: MARCH })).when(expire(MARCH))).toHaveLength(1);
  });

  it('is not cut short by someone who may only extend it', () => {
    const asSupport = (endsAt) => give('grant', { endsAt, extendOnly: true });

    expect(() => timed.when(asSupport(MARCH))).toThrow('lasts longer');
    expect(() => timed.after(asSupport(null)).when(asSupport(APRIL))).toThrow('lasts longer');
  });
});
