import { launchAcademy } from '@academy/testing/process';
import { COURSE_DIR } from '../support/tiny-course';
import { heading, link, read, region, signIn, submitForm, toast } from './support/steps';
import { expect, newAddress, test } from './support/test';

test('a forgotten password is reset by a link that works once', async ({
  page,
  context,
  academy,
  learner,
}) => {
  await context.clearCookies();
  await page.goto('/sign-in');
  await signIn(page, { email: learner.email, password: 'not the password' });
  await expect(page.getByRole('alert')).toHaveText('The e-mail address or password is not right.');

  await link(page, 'Forgot your password?').click();
  await submitForm(page, { 'E-mail address': learner.email }, 'Send the link');
  const mail = await academy.awaitMail(learner.email, /Reset/);
  await page.goto(mail.link);
  await submitForm(page, { 'New password': 'another password' }, 'Save password');
  await expect(heading(page, 'Welcome, Ana')).toBeVisible();

  await link(page, 'Logout').click();
  await link(page, 'Sign In to Continue').click();
  await signIn(page, { email: learner.email, password: 'another password' });
  await expect(heading(page, 'Welcome, Ana')).toBeVisible();

  await page.goto(mail.link);
  await submitForm(page, { 'New password': 'a third password' }, 'Save password');
  await expect(page.getByRole('alert')).toContainText('expired or has already been used');
});

test('an address is verified by its link, on a device that is not signed in', async ({
  page,
  context,
  academy,
  learner,
}) => {
  const reminder = page.getByRole('complementary', { name: 'Verify your e-mail address' });
  await page.goto('/');
  await expect(reminder).toContainText(learner.email);
  await page.goto('about:blank');
  await context.clearCookies();

  await page.goto((await academy.awaitMail(learner.email, /Confirm/)).link);
  await signIn(page, learner);

  await expect(heading(page, 'Your address is verified')).toBeVisible();
  await link(page, 'Go to your dashboard').click();
  await expect(heading(page, 'Welcome, Ana')).toBeVisible();
  await expect(reminder).toBeHidden();
});

test('registering a taken address, in any case, is refused beside the field', async ({
  page,
  context,
  learner,
}) => {
  await context.clearCookies();
  await page.goto('/register');

  await submitForm(
    page,
    {
      'First name': 'Ben',
      'E-mail address': learner.email.toUpperCase(),
      Password: 'a long password',
    },
    'Create account',
  );

  await expect(page.getByLabel('E-mail address')).toBeFocused();
  await expect(page.getByLabel('E-mail address')).toHaveAccessibleDescription(/already/);
});

test('the profile changes the name, time zone, address and password', async ({
  page,
  academy,
  learner,
}) => {
  const changed = { email: newAddress(), password: 'another password' };
  await page.goto('/profile');

  await page.getByLabel('Time zone').selectOption('Australia/Sydney');
  await submitForm(page, { 'First name': 'Anabela' }, 'Save changes');
  await expect(link(page, 'Anabela (your profile)')).toBeVisible();

  await submitForm(
    page,
    { 'Current password': learner.password, 'New password': changed.password },
    'Change password',
  );
  await expect(toast(page)).toContainText('Password changed');

  await submitForm(
    page,
    { 'New e-mail address': changed.email, 'Your password': changed.password },
    'Change e-mail address',
  );
  await expect(region(page, 'E-mail')).toContainText(`changes to ${changed.email}`);
  await page.goto((await academy.awaitMail(changed.email, /Confirm/)).link);
  await expect(heading(page, 'Your address is verified')).toBeVisible();

  await link(page, 'Logout').click();
  await link(page, 'Sign In to Continue').click();
  await signIn(page, changed);
  await link(page, 'Anabela (your profile)').click();
  await expect(page.getByLabel('Time zone')).toHaveValue('Australia/Sydney');
  await expect(region(page, 'E-mail')).toContainText(`${changed.email} Verified`);
});

test('saving the profile in one tab keeps what another tab changed', async ({
  page,
  context,
  learner,
}) => {
  const other = await context.newPage();
  await page.goto('/profile');
  await other.goto('/profile');
  await page.getByLabel('First name').fill('Anabela');

  await other.getByLabel('Time zone').selectOption('Asia/Tokyo');
  await submitForm(other, { 'Last name (optional)': 'Costa' }, 'Save changes');
  await expect(page.getByLabel('Time zone')).toHaveValue('Asia/Tokyo');
  await submitForm(page, {}, 'Save changes');

  await expect(toast(page)).toContainText('Profile saved');
  expect(await read(page.request, '/api/auth/user')).toMatchObject({
    email: learner.email,
    firstName: 'Anabela',
    lastName: 'Costa',
    timeZone: 'Asia/Tokyo',
  });
});

test('a learner whose sign-in has ended signs in again and is back where they were', async ({
  page,
  context,
  learner,
  publish,
}) => {
  const module = await publish();
  await page.goto(`/module/${module.id}?section=drafts`);
  await expect(heading(page, 'Quiz Locked')).toBeVisible();
  await page.route('/api/progress', async (route) => {
    if (route.request().method() !== 'POST') return route.continue();
    // It ends at the worst moment: with work on its way.
    await context.clearCookies();
    return route.fulfill({ response: await page.request.post('/api/progress') });
  });

  await page.getByRole('button', { name: 'Mark Complete' }).click();
  await expect(heading(page, 'Sign in')).toBeVisible();
  await page.unroute('/api/progress');
  await signIn(page, learner);

  await expect(heading(page, 'About drafts')).toBeVisible();
  await expect(page.getByText('40% complete')).toBeVisible();
});

for (const [start, title] of [
  ['/sign-in', 'Launch checklist'],
  ['/admin/categories', 'Categories'],
]) {
  test(`an admin's first sign-in from ${start} leads to ${title}`, async ({
    page,
    admin,
    request,
  }) => {
    const account = { email: newAddress(), password: 'a long password', firstName: 'Olga' };
    const { id } = await (await request.post('/api/auth/register', { data: account })).json();
    const role = `/api/admin/users/${id}/role`;
    await admin.put(role, { data: { role: 'admin' } });
    try {
      await page.goto(start);
      await signIn(page, account);
      await expect(heading(page, title)).toBeVisible();

      await expect.poll(() => read(page.request, '/api/onboarding')).not.toBeNull();
      await page.goto('/');
      await expect(heading(page, 'Welcome, Olga')).toBeVisible();
    } finally {
      await admin.put(role, { data: { role: 'learner' } });
    }
  });
}

test('the link on the console sets up the first admin', async ({ page }) => {
  const academy = await launchAcademy({ ADMIN_EMAIL: '', ADMIN_PASSWORD: '', COURSE_DIR });
  try {
    const setUpLink = () => /http\S+\/setup\?token=[\w-]+/.exec(academy.output())?.[0] ?? '';
    await expect.poll(setUpLink).not.toBe('');
    await page.goto(setUpLink());

    await submitForm(
      page,
      { 'First name': 'Olga', 'E-mail address': newAddress(), Password: 'a long password' },
      'Create admin account',
    );

    await expect(heading(page, 'Launch checklist')).toBeVisible();
    await expect.poll(() => read(page.request, `${academy.url}/api/onboarding`)).not.toBeNull();
    await page.goto(academy.url);
    await expect(heading(page, 'Welcome, Olga')).toBeVisible();
    expect(await read(page.request, `${academy.url}/api/auth/user`)).toMatchObject({
      role: 'admin',
    });
  } finally {
    await academy.stop();
  }
});
