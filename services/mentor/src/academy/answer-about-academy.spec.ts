import { answerAboutAcademy } from './answer-about-academy';
import { REPLIES } from './replies/replies';

const COURSE = { id: 'bread', title: 'Bread', status: 'published', access: 'paid' };
const MODULES = ['Flour', 'Rye', 'Ovens'].map((title, index) => ({
  id: title.toLowerCase(),
  title,
  preview: index === 0,
  hasVideo: false,
  sections: [{ id: 'a' }, { id: 'b', exercise: { required: true } }],
  quiz: {},
}));
const ORDER = {
  id: 'o1',
  status: 'paid',
  productName: 'Bread',
  courseIds: ['bread'],
  seats: 1,
  amount: 40,
  currency: 'USD',
  refunded: 0,
  refundPending: 0,
  refundableUntil: '2027-04-01T23:30:00Z',
  receiptNumber: 'R-7',
  paidOn: '2027-03-02',
};
const PRODUCT = { id: 'bread', kind: 'course', price: 45, currency: 'USD', forSale: true };
const week = (days) =>
  Array.from(days, (mark, index) => ({
    day: `2027-03-0${index + 1}`,
    studied: mark === 's',
    frozen: mark === 'f',
  }));
const RECORDS = {
  billing: { orders: [], entitlements: [] },
  products: [{ ...PRODUCT, guaranteeDays: 14, maxSeats: 100 }],
  teams: [],
  certificate: { issued: null, hiddenModules: 0, issuedFrom: null },
  stats: { currentStreak: 0, longestStreak: 0, week: week('.......') },
  level: {
    currentLevel: 2,
    currentXp: 1200,
    xpToNextLevel: 800,
    gems: 41,
    freezes: { held: 0, price: 30 },
  },
  studyPlan: { reminderHour: null },
  contact: { supportEmail: 'help@bread.test', privacyEmail: 'data@bread.test', sample: false },
};

const having = (kind, orders = [], endsAt = null) => ({
  account: { courseIds: ['bread'] },
  billing: { orders, entitlements: [{ kind, courseId: 'bread', endsAt }] },
});
const buyer = (changes) => having('purchase', [{ ...ORDER, ...changes }]);
const formerBuyer = (changes) => ({
  billing: { orders: [{ ...ORDER, refundableUntil: null, ...changes }], entitlements: [] },
  locked: ['rye', 'ovens'],
});
const streak = (currentStreak, longestStreak, days) => ({
  stats: { currentStreak, longestStreak, week: week(days) },
});

const LEARNERS = {
  'a free learner': { locked: ['rye', 'ovens'] },
  'a buyer': buyer(),
  'a buyer past the guarantee': buyer({ refundableUntil: null }),
  'a buyer with a full coupon': buyer({ amount: 0, refundableUntil: null, receiptNumber: null }),
  'a buyer of another course': formerBuyer({ productName: 'Cake', courseIds: ['cake'] }),
  'a refunded buyer': formerBuyer({ status: 'refunded', refunded: 40 }),
  'a buyer whose refund is held': formerBuyer({ refundPending: 40, refundHeldFor: 'bank_details' }),
  'a buyer whose bank is slow': formerBuyer({ status: 'processing', receiptNumber: null }),
  'a buyer whose access was withdrawn': formerBuyer(),
  'a seat holder': having('seat'),
  'a manager': { ...buyer({ seats: 5 }), teams: [{ seats: 5, taken: 2, invited: 1 }] },
  'a grantee': having('grant', [], '2027-06-30T12:00:00Z'),
  'an instructor': { account: { taughtCourseIds: ['bread'] } },
  'anyone in an open academy': { account: { accessMode: 'open' }, products: [] },
};

function ask(topic, { account, locked = [], progress = {}, question = '', ...changes } = {}) {
  const all = { ...RECORDS, ...changes };
  return answerAboutAcademy({
    question,
    course: COURSE,
    modules: MODULES,
    findProgress: ({ id }) => progress[id],
    isLocked: ({ id }) => locked.includes(id),
    describeLock: () => 'is part of the full course',
    link: (label, path) => `[${label}](${path}?course=bread)`,
    academy: topic && {
      topic,
      account: {
        role: 'learner',
        courseIds: [],
        taughtCourseIds: [],
        accessMode: 'paid',
        timeZone: 'Europe/Berlin',
        hasPassword: true,
        ...account,
      },
      records: Object.fromEntries(REPLIES[topic].needs.map((name) => [name, all[name]])),
    },
  });
}

it.each([
  ['refund', 'a buyer', /\$40.*until April 2, 2027 at 1:30.AM.*Ask for a refund/s],
  ['refund', 'a buyer past the guarantee', /No money-back guarantee.*help@bread.test/],
  ['refund', 'a buyer with a full coupon', /was free\.\n/],
  ['refund', 'a refunded buyer', /has been refunded in full/],
  ['refund', 'a buyer whose refund is held', /needs your bank details[^.]*\.\n/],
  ['refund', 'a buyer of another course', /no order for this course.*order of Cake/s],
  ['refund', 'a seat holder', /whoever paid for the team\.\n/],
  ['refund', 'a grantee', /nothing to refund/],
  ['refund', 'a free learner', /no order.*guarantee of 14 days/],
  ['receipt', 'a buyer', /^\[Receipt R-7\]\(\/receipt\/o1\) is for Bread/],
  ['receipt', 'a buyer whose bank is slow', /waiting for your bank.*no receipt/],
  ['payment', 'a buyer', /March 2, 2027\) is paid/],
  ['price', 'a free learner', /costs \$45.*14 days.*\(\/pricing\?course=bread\)/],
  ['price', 'a buyer', /^You have bought this course/],
  ['price', 'anyone in an open academy', /nothing to pay/],
  ['access', 'a free learner', /2 of its 3 modules are locked.*costs \$45/s],
  ['access', 'a refunded buyer', /refunded in full\. Your progress is kept/],
  ['access', 'a buyer whose bank is slow', /^(?!.*costs).*waiting for your bank/s],
  ['access', 'a buyer whose access was withdrawn', /no longer opens.*help@bread.test/],
  ['access', 'a buyer', /for life.*are open to you/s],
  ['access', 'a grantee', /until June 30, 2027/],
  ['access', 'an instructor', /one of its staff/],
  ['renewal', 'a buyer', /no subscription.*still ask for a refund/s],
  ['team', 'a manager', /5 seats: 2 taken, 1 offered and 2 free/],
  ['team', 'a seat holder', /manager gives out the seats/],
  ['team', 'a buyer', /costs \$45.*up to 100/],
  ['team', 'anyone in an open academy', /needs no seats/],
  ['certificate', 'a free learner', /0 of 3.*you need the \[full course\]/s],
  ['level', 'a buyer', /level 2, with 1,200 XP and 41 gems.*800 XP away/],
])('answers about the %s for %s', (topic, learner, expected) => {
  expect(ask(topic, LEARNERS[learner]).message).toMatch(expected);
});

const certificate = (changes) => ({ certificate: { ...RECORDS.certificate, ...changes } });

it.each([
  ['streak', streak(3, 3, '....sss'), /stands at 3 days\. Today already counts\.\n/],
  ['streak', streak(2, 2, '...sfs.'), /Today does not count yet[^.]*\.\n/],
  ['streak', streak(1, 9, 'sss..s.'), /ended on March 4, 2027.*longest was 9 days/],
  ['streak', streak(6, 6, 'sss.sss'), /already counts\.\n/],
  ['certificate', certificate({ issued: { id: 'c1', day: '2027-03-05' } }), /c1\) on March 5/],
  ['certificate', certificate({ issued: { id: 'c1', revoked: true } }), /has revoked/],
  ['certificate', certificate({ hiddenModules: 1 }), /also waits for 1 module/],
  ['refund', { products: [{ ...PRODUCT, guaranteeDays: 0 }] }, /no money-back guarantee/],
  ['price', { products: [{ ...PRODUCT, forSale: false }] }, /not on sale/],
  [
    'price',
    { products: [{ ...PRODUCT, id: 'both', kind: 'bundle', name: 'Baking' }] },
    /bundle Baking.*\(\/pricing\?product=both\)/,
  ],
  ['access', { ...buyer(), locked: ['ovens'] }, /open in order.*\[Flour\]/],
  ['reminders', { studyPlan: { reminderHour: 18 } }, /at 6:00 PM/],
  ['password', { account: { hasPassword: false } }, /single sign-on/],
  ['contact', { contact: { ...RECORDS.contact, sample: true } }, /^[^@]*not published[^@]*$/],
])("follows the learner's records on the %s (%#)", (topic, learner, expected) => {
  expect(ask(topic, learner).message).toMatch(expected);
});

it('says exactly what is left for the certificate', () => {
  const progress = { flour: { completed: true }, rye: { sectionIds: ['a'], exerciseIds: [] } };
  expect(ask('certificate', { ...buyer(), progress }).message).toContain(
    '1 of 3, which leaves:\n\n- [Rye](/module/rye): 1 section, 1 exercise and the quiz\n- [Ovens](/module/ovens)\n\nIt will be',
  );
});

it('explains the lock of a module that is named, and takes no other question', () => {
  const answer = (question) => ask(undefined, { question, locked: ['rye'] })?.message;
  expect(answer('Why is "Rye" locked?')).toContain(
    '[Rye](/module/rye) is locked for you, as it is part of',
  );
  expect(answer('why is rye')).toBeUndefined();
  expect(answer('why is the oven door locked')).toBeUndefined();
});

const ALL_DOWN = Object.fromEntries(Object.keys(RECORDS).map((name) => [name, undefined]));

it.each(['refund', 'receipt', 'price', 'access', 'team', 'certificate', 'streak', 'contact'])(
  'says so when the service that knows of the %s is down',
  (topic) => {
    expect(ask(topic, ALL_DOWN).message).toContain('I cannot look up');
  },
);

it('always gives a link, and nothing for a model or a gap', () => {
  for (const topic of Object.keys(REPLIES)) {
    for (const learner of [...Object.values(LEARNERS), ALL_DOWN]) {
      const { message, ...answer } = ask(topic, learner);
      expect(message).toContain('](/');
      expect(message).not.toMatch(/undefined|null|false|NaN/);
      expect(answer).toMatchObject({
        contextType: 'guidance',
        groundingTexts: [],
        citations: [],
        isGap: false,
      });
    }
  }
});
