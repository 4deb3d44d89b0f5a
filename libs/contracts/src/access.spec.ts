import { canSeeCourse, decideAccess, hasFullAccess, hasOwnAccess, requireAccess } from './access';

const learner = { role: 'learner', courseIds: [], taughtCourseIds: [], accessMode: 'paid' };
const people = {
  learner,
  buyer: { ...learner, courseIds: ['bread'] },
  buyerOfAnother: { ...learner, courseIds: ['cakes'] },
  instructor: { ...learner, taughtCourseIds: ['bread'] },
  instructorOfAnother: { ...learner, taughtCourseIds: ['cakes'] },
  admin: { ...learner, role: 'admin' },
  inOpenAcademy: { ...learner, accessMode: 'open' },
};
const everyone = Object.keys(people);
const staff = ['instructor', 'admin'];
const bread = { id: 'bread', status: 'published', access: 'paid' };

const who = (test) => everyone.filter((name) => test(people[name]));

it.each([
  ['a paid course', {}, everyone, ['buyer', ...staff, 'inOpenAcademy']],
  ['a free course', { access: 'free' }, everyone, everyone],
  ['a course by invitation', { access: 'invitation' }, ['buyer', ...staff], ['buyer', ...staff]],
  ['an archived course', { status: 'archived' }, ['buyer', ...staff], ['buyer', ...staff]],
  [
    'an archived free course',
    { status: 'archived', access: 'free' },
    ['buyer', ...staff],
    ['buyer', ...staff],
  ],
  ['a draft', { status: 'draft' }, staff, staff],
])('opens %s to the right people', (_, changes, seeing, having) => {
  const course = { ...bread, ...changes };
  expect(who((person) => canSeeCourse(person, course))).toEqual(seeing);
  expect(who((person) => decideAccess(person, course, { preview: true }).allowed)).toEqual(seeing);
  expect(who((person) => decideAccess(person, course, { preview: false }).allowed)).toEqual(having);
  expect(who((person) => hasFullAccess(person, course))).toEqual(having);
  expect(canSeeCourse(null, course)).toBe(seeing === everyone);
});

it('counts neither an open academy nor another course as own access', () => {
  expect(who((person) => hasOwnAccess(person, 'bread'))).toEqual(['buyer', 'admin']);
});

it('opens a withdrawn module to nobody', () => {
  const module = { preview: true, withdrawn: true };
  expect(who((person) => decideAccess(person, bread, module).allowed)).toEqual([]);
});

it('makes only staff exempt from the order of a sequential course', () => {
  const module = { preview: false, waitsForEarlier: true };
  expect(who((person) => decideAccess(person, bread, module).allowed)).toEqual(staff);
});

it.each([
  [learner, { preview: false }, 403, 'access_required'],
  [learner, { preview: false, waitsForEarlier: true }, 403, 'access_required'],
  [people.buyer, { preview: false, waitsForEarlier: true }, 403, 'earlier_module_required'],
  [people.buyer, { preview: true, withdrawn: true }, 404, 'not_found'],
])('tells the learner why not', (person, module, statusCode, code) => {
  expect(() => requireAccess(person, bread, module)).toThrow(
    expect.objectContaining({ statusCode, code }),
  );
});
