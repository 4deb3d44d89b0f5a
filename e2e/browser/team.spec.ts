import { ADMIN } from '@academy/testing/process';
import type { Browser } from '@playwright/test';
import { buy, openFromMenu, skipOnboarding } from './support/members';
import { button, heading, link, region, submitForm, toast } from './support/steps';
import { expect, learnerTest as test, newAddress } from './support/test';

async function colleagueIn(browser: Browser, email: string) {
  const page = await browser.newPage();
  const data = { email, password: 'a long password', firstName: 'Ben', lastName: 'Okafor' };
  await page.request.post('/api/auth/register', { data, failOnStatusCode: true });
  await skipOnboarding(page.request);
  return page;
}

test('an invited colleague joins, and the buyer sees their progress', async ({
  page,
  browser,
  academy,
  learner,
}) => {
  const email = newAddress();
  await buy(page.request, { seats: 3 });
  await page.goto('/team');
  await button(page, 'Invite someone').click();
  await submitForm(page, { 'Their e-mail address': email }, 'Send invitation');
  await button(page, 'Done').click();
  await expect(page.getByText('3 seats: 1 taken, 1 invited, 1 free')).toBeVisible();

  const invitation = await academy.awaitMail(email, /./);
  const colleague = await colleagueIn(browser, email);
  await colleague.goto(invitation.link);
  await expect(colleague.getByText(learner.email)).toBeVisible();
  await expect(
    colleague.getByText('will see your name, e-mail address and progress'),
  ).toBeVisible();
  await expect(colleague).toHaveURL('/join');
  await colleague.reload();
  await button(colleague, 'Accept and join').click();
  await link(colleague, 'Start Module').click();
  await button(colleague, 'Mark Complete').click();
  await expect(colleague.getByText(/^[1-9]\d?% complete/)).toBeVisible();
  await openFromMenu(colleague, 'Billing');
  await expect(region(colleague, 'Your access')).toContainText(`seat from ${learner.email}`);
  await colleague.close();

  await expect(page.getByText('3 seats: 2 taken, 0 invited, 1 free')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('listitem').filter({ hasText: email })).toContainText('Last studied');
});

test('a link is copied, and stops working once withdrawn', async ({ page, context, browser }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await buy(page.request, { seats: 2 });
  await page.goto('/team');

  await button(page, 'Invite someone').click();
  await button(page, 'Create a link instead').click();
  await expect(button(page, 'Copy link')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Copied')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, 'Done').click();
  await button(page, 'Withdraw').click();
  await expect(toast(page)).toContainText('Invitation withdrawn');

  const colleague = await colleagueIn(browser, newAddress());
  await colleague.goto(copied);
  await expect(heading(colleague, 'This invitation does not work')).toBeVisible();
  await colleague.close();
});

test('an invitation survives a detour, and the team grows and changes hands', async ({
  page,
  browser,
}) => {
  const email = newAddress();
  const { orderId } = await buy(page.request, { seats: 2 });
  const made = await page.request.put(`/api/teams/${orderId}/seats/2/invitation`, { data: {} });
  const invitation = (await made.json()) as { link: string };
  const colleague = await browser.newPage();

  await test.step('a visitor leaves the link, registers, and is offered the seat', async () => {
    await colleague.goto(invitation.link);
    await expect(heading(colleague, 'Join your team')).toBeVisible();
    await colleague.goto('/register');
    await submitForm(
      colleague,
      { 'First name': 'Ben', 'E-mail address': email, Password: 'a long password' },
      'Create account',
    );
    await expect(colleague).toHaveURL('/onboarding');
    await button(colleague, 'Accept and join').click();
    await expect(toast(colleague)).toContainText('You have joined the team');
  });

  await test.step('the buyer adds a seat, and hands over', async () => {
    await page.goto('/team');
    await link(page, 'Add seats').click();
    await expect(heading(page, 'Add seats to your team')).toBeVisible();
    await button(page, 'Continue to payment').click();
    await button(page, /^Pay/).click();
    await link(page, 'Invite your team').click();
    await expect(page.getByText('3 seats: 2 taken, 0 invited, 1 free')).toBeVisible();

    await button(page, 'Hand over').click();
    await button(page, 'Hand over the team').click();
    await expect(heading(page, 'Take the course with your team')).toBeVisible();
  });

  await test.step("the new manager frees the buyer's seat", async () => {
    await colleague.goto('/team');
    await button(colleague, /^Free seat/)
      .first()
      .click();
    await button(colleague, 'Free the seat').click();
    await expect(colleague.getByText('3 seats: 1 taken, 0 invited, 2 free')).toBeVisible();
    await colleague.close();
  });

  await test.step('an admin adds seats, and frees one', async () => {
    await page.request.post('/api/auth/login', { data: ADMIN, failOnStatusCode: true });
    await page.goto(`/admin/sales/orders/${orderId}`);
    await button(page, 'Add seats').click();
    await page.getByRole('textbox', { name: 'Seats' }).fill('2');
    await button(page, 'Add free of charge').click();
    await expect(region(page, 'Seats')).toContainText('1 of 5 taken');
    await button(page, 'Free seat 2').click();
    await button(page, 'Free the seat').click();
    await expect(region(page, 'Seats')).toContainText('0 of 5 taken');
  });
});
