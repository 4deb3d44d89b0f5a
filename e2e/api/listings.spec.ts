import {
  buy,
  Client,
  eventually,
  inBrowserOf,
  newPricedCourse,
  readBody,
  sampleSections,
  shopper,
} from '@academy/testing';
import { randomUUID } from 'node:crypto';

const url = process.env.ACADEMY_URL;
const visitor = new Client(url);
let admin;

const createCourse = (fields = {}) =>
  readBody(admin.post('/api/admin/courses', { title: `Bread ${randomUUID()}`, ...fields }));
const addModule = ({ id: courseId }, fields = {}) =>
  admin.createModule({ courseId, quiz: null, content: sampleSections('a', 'b'), ...fields });
const grant = (learner, { id: courseId }) =>
  readBody(admin.put(`/api/admin/users/${learner.user.id}/access`, { courseId }));
const findListing = async ({ id }) =>
  (await visitor.read('/api/courses')).find((course) => course.id === id);

beforeAll(async () => {
  admin = await Client.admin(url);
});

describe('the catalogue', () => {
  it('lists the main course first, and each course with its size and its price of the moment', async () => {
    const paid = await createCourse({ price: 49 });
    const free = await createCourse({ access: 'free' });
    await addModule(paid, { estimatedMinutes: 25 });
    await addModule(paid, { estimatedMinutes: 5, status: 'draft' });

    expect((await visitor.read('/api/courses'))[0]).toMatchObject({
      id: 'main',
      productId: 'lifetime',
    });
    expect(await findListing(paid)).toMatchObject({
      slug: paid.slug,
      moduleCount: 1,
      estimatedMinutes: 25,
      free: false,
      productId: paid.productId,
      price: 49,
    });
    expect((await visitor.read(`/api/site?courseId=${paid.id}`)).offer.price).toBe(49);
    expect(await findListing(free)).toMatchObject({ free: true, productId: null, price: null });

    await readBody(admin.put(`/api/admin/products/${paid.productId}`, { price: 59 }));
    await eventually(async () => expect((await findListing(paid)).price).toBe(59));
  });

  it('comes in pages, with the total in a header', async () => {
    await createCourse();
    const page = await visitor.get('/api/courses?limit=1&offset=1').expect(200);

    expect(page.body.map(({ id }) => id)).toEqual([expect.not.stringMatching(/^main$/)]);
    expect(Number(page.get('x-total-count'))).toBeGreaterThan(1);
    expect(await visitor.read('/api/courses?offset=100000')).toEqual([]);
  });

  it('can ask for the bundles alone', async () => {
    const courses = [await createCourse({ price: 20 }), await createCourse({ price: 30 })];
    const body = { name: 'Both', price: 40, courseIds: courses.map(({ id }) => id) };
    const bundle = await readBody(admin.post('/api/admin/products', body));

    const listed = await visitor.read('/api/products?kind=bundle');
    expect(listed.map(({ id }) => id)).toContain(bundle.id);
    expect(new Set(listed.map(({ kind }) => kind))).toEqual(new Set(['bundle']));
  });

  it('shows an invitation course to its learners, a draft to its staff, and lists neither', async () => {
    const [invited, stranger] = [await Client.learner(url), await Client.learner(url)];
    const invitation = await createCourse({ access: 'invitation' });
    const draft = await createCourse({ status: 'draft' });
    const module = await addModule(invitation);
    await grant(invited, invitation);

    const statuses = (path) =>
      Promise.all(
        [visitor, stranger, invited, admin].map(async (by) => (await by.get(path)).status),
      );
    expect(await statuses(`/api/courses/by-slug/${invitation.slug}`)).toEqual([404, 404, 200, 200]);
    expect(await statuses(`/api/courses/by-module/${module.id}`)).toEqual([404, 404, 200, 200]);
    expect(await statuses(`/api/courses/by-slug/${draft.slug}`)).toEqual([404, 404, 404, 200]);
    expect(await invited.read(`/api/courses/by-module/${module.id}`)).toEqual({
      courseId: invitation.id,
    });

    const ids = (await admin.read('/api/courses')).map(({ id }) => id);
    expect(ids.filter((id) => [invitation.id, draft.id].includes(id))).toEqual([]);
  });
});

describe("a learner's courses", () => {
  it('are those that they own or have begun, the last studied first, and follow their work', async () => {
    const learner = await Client.learner(url);
    const [owned, previewed] = [await createCourse({ sequential: true }), await createCourse()];
    const first = await addModule(owned, { preview: false });
    const second = await addModule(owned, { preview: false });
    const preview = await addModule(previewed);
    await addModule(previewed, { preview: false });
    expect(await learner.read('/api/my-courses')).toEqual([]);

    await grant(learner, owned);
    await learner.complete(preview.id, 'a', 'b');
    expect(await learner.read('/api/my-courses')).toMatchObject([
      { id: previewed.id, hasAccess: false, completedCount: 1, percent: 50, nextModule: null },
      { id: owned.id, hasAccess: true, lastStudiedAt: null, nextModule: { id: first.id } },
    ]);

    await learner.complete(first.id, 'a', 'b');
    await learner.complete(second.id, 'a');
    expect(await learner.read('/api/my-courses')).toMatchObject([
      { id: owned.id, percent: 75, nextModule: { id: second.id }, certificateId: null },
      { id: previewed.id },
    ]);

    await learner.complete(second.id, 'b');
    await eventually(async () => {
      const [course] = await learner.read('/api/my-courses');
      expect(course).toMatchObject({ percent: 100, certificateId: expect.any(String) });
    });
  });

  it('have a second purchase at once, even one that was made while signed out', async () => {
    const [first, second] = [await createCourse(), await newPricedCourse(admin)];
    const browser = await shopper(url);
    const learner = await Client.learner(url, { email: browser.email });
    await grant(learner, first);
    await eventually(async () =>
      expect((await learner.read('/api/auth/user')).courseIds).toEqual([first.id]),
    );

    await buy(browser, { productId: second.productId });

    expect(await inBrowserOf(browser, learner).read('/api/my-courses')).toMatchObject([
      { id: first.id },
      { id: second.id, hasAccess: true },
    ]);
  });

  it('keep an archived course for its owner, and not for someone who only tried it', async () => {
    const [owner, trier] = [await Client.learner(url), await Client.learner(url)];
    const course = await createCourse();
    await trier.complete((await addModule(course)).id, 'a');
    await grant(owner, course);

    await readBody(admin.put(`/api/admin/courses/${course.id}`, { status: 'archived' }));

    expect(await owner.read('/api/my-courses')).toMatchObject([
      { id: course.id, status: 'archived' },
    ]);
    expect(await trier.read('/api/my-courses')).toEqual([]);
    expect(await findListing(course)).toBeUndefined();
  });
});
