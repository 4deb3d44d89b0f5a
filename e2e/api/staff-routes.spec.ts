import { Client, createStaff } from '@academy/testing';
import { outcome, routes } from '../support/routes';
import { STAFF_RIGHTS } from '../support/staff-rights';
import { createTaughtCourse } from '../support/taught-course';

const toRow = ({ name }) => name.replace('/api/admin/', '');
const mayCall = (role, route) => STAFF_RIGHTS[toRow(route)]?.includes(role) ?? false;

const adminRoutes = routes.filter(({ who }) => who === 'admin');
const otherRoutes = routes.filter(({ who, name }) => who !== 'admin' && name !== 'GET /api/logout');
/** With the deletions last, as the others need what those delete. */
const instructorRoutes = adminRoutes
  .filter((route) => mayCall('instructor', route))
  .toSorted((a, b) => (a.method === 'delete') - (b.method === 'delete'));

/** An instructor's routes that name no course: lists of their own, and files that are not used yet. */
const OF_NO_COURSE = [
  'GET courses',
  'GET hidden-modules/courses',
  'POST uploads',
  'POST imports/archives',
  'PUT imports/archives/{id}',
  'DELETE imports/archives/{id}',
  'POST imports/questions',
];

let staff, own, other;

beforeAll(async () => {
  const admin = await Client.admin(process.env.ACADEMY_URL);
  [own, other] = await Promise.all([createTaughtCourse(admin), createTaughtCourse(admin)]);
  staff = {
    instructor: own.instructor,
    support: await createStaff(admin, 'support'),
    finance: await createStaff(admin, 'finance'),
  };
});

/** Calls the routes one after another, and gives each one's result by its row. */
async function callEach(list, call) {
  const results = {};
  for (const route of list) results[toRow(route)] = await call(route);
  return results;
}

it('has a row for each route of the back office, and no other', () => {
  expect(Object.keys(STAFF_RIGHTS).sort()).toEqual(adminRoutes.map(toRow).sort());
});

it.each(['support', 'finance'])(
  'lets %s into their routes of the back office, and no other',
  async (role) => {
    expect(await callEach(adminRoutes, (route) => outcome(staff[role], route))).toEqual(
      await callEach(adminRoutes, (route) => (mayCall(role, route) ? 'let in' : 403)),
    );
  },
);

it.each(['instructor', 'support', 'finance'])(
  'treats %s as any learner on every other route',
  async (role) => {
    expect(await callEach(otherRoutes, (route) => outcome(staff[role], route))).toEqual(
      await callEach(otherRoutes, ({ who }) =>
        ['anyone', 'signed in'].includes(who) ? 'let in' : 401,
      ),
    );
  },
);

describe('an instructor', () => {
  it('is refused on the routes that are not theirs, even about their own course', async () => {
    const refused = adminRoutes.filter((route) => !mayCall('instructor', route));
    const call = async (route) => (await own.call(staff.instructor, route)).status;
    expect(await callEach(refused, call)).toEqual(await callEach(refused, () => 403));
  });

  it("is refused another's course on each of their routes, and changes nothing in it", async () => {
    const aboutCourse = instructorRoutes.filter((route) => !OF_NO_COURSE.includes(toRow(route)));
    const before = await other.readAll();

    const results = await callEach(aboutCourse, async (route) => {
      const { status } = await other.call(staff.instructor, route);
      return status === 403 || status === 404 ? 'refused' : status;
    });

    expect(results).toEqual(await callEach(aboutCourse, () => 'refused'));
    expect(await other.readAll()).toEqual(before);
  });

  it('cannot import, overwrite or discard an archive that another has sent', async () => {
    const path = `/api/admin/imports/archives/${other.ids.archives}`;
    await staff.instructor.post(path).query({ courseId: own.id }).expect(404);
    await staff.instructor
      .put(path)
      .query({ position: 0 })
      .type('application/octet-stream')
      .send('x');
    await staff.instructor.delete(path);

    await other.instructor.post(path).query({ courseId: other.id }).expect(200);
  });

  it('gets only their own courses, or a refusal, from a list that is asked for no course', async () => {
    const lists = instructorRoutes.filter(
      ({ method, pattern }) => method === 'get' && !pattern.includes('{'),
    );
    const showsOthers = async (route) => {
      const { status, text = '' } = await staff.instructor.get(route.path());
      return status !== 403 && [other.mark, other.id, '"main"'].some((each) => text.includes(each));
    };

    expect(await callEach(lists, showsOthers)).toEqual(await callEach(lists, () => false));
    expect(await staff.instructor.read('/api/admin/courses')).toMatchObject([{ id: own.id }]);
    const gaps = await staff.instructor.read('/api/admin/mentor/gaps');
    expect(gaps.map(({ question }) => question)).toContainEqual(expect.stringContaining(own.mark));
  });

  it('succeeds on each of their routes in their own course', async () => {
    const call = async (route) => {
      const { ok, status, text } = await own.call(staff.instructor, route);
      return ok ? 'done' : `${status} ${text}`;
    };
    expect(await callEach(instructorRoutes, call)).toEqual(
      await callEach(instructorRoutes, () => 'done'),
    );
  });
});
