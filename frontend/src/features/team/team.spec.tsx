import { screen, waitFor } from '@testing-library/react';
import {
  address,
  aSite,
  aUser,
  enableStrictMode,
  findHeading,
  findToast,
  noContent,
  openApp,
  refusal,
  VISITOR,
  type Answers,
} from '../../testing';
import { findDialog } from '../../testing/dialogs';
import { aMember, aSeat, OF_MAIN_PRODUCT } from '../../testing/member-fixtures';

const LINK = 'https://academy.example/join?token=secret';
const invitationPath = (seat: number) => `/api/teams/order-1/seats/${seat}/invitation`;

function openTeam() {
  const member = aMember({ percent: 25, modulesCompleted: 4, lastStudiedAt: '2027-03-04T09:00Z' });
  const seats = [
    aSeat({ holderId: 'ben', member }),
    aSeat({ number: 2, invitation: { email: 'cy@example.com', sentAt: '2027-03-02T09:00Z' } }),
    aSeat({ number: 3, holderId: 'gone' }),
    aSeat({ number: 4 }),
  ];
  return openApp('/team', {
    'GET /api/teams': [{ ...OF_MAIN_PRODUCT, orderId: 'order-1', seats }],
    [`PUT ${invitationPath(2)}`]: { link: LINK },
    [`PUT ${invitationPath(4)}`]: { link: LINK },
    [`DELETE ${invitationPath(2)}`]: noContent,
  });
}

describe('the team page', () => {
  it('leads someone without a team to several seats', async () => {
    openApp('/team', { 'GET /api/teams': [] });

    expect(await screen.findByRole('link', { name: 'Buy team seats' })).toHaveAttribute(
      'href',
      '/pricing?seats=5',
    );
  });

  it('sells nothing when access is open', async () => {
    openApp('/team', { 'GET /api/teams': [], 'GET /api/site': aSite({ accessMode: 'open' }) });

    await screen.findByText(/need no seat/);
    expect(screen.queryByRole('link', { name: 'Buy team seats' })).not.toBeInTheDocument();
  });

  it("counts the seats, and shows each member's progress", async () => {
    openTeam();

    expect(await screen.findByText('4 seats: 2 taken, 1 invited, 1 free')).toBeVisible();
    expect(screen.getByRole('progressbar', { name: 'Progress of Ben Okafor' })).toHaveAttribute(
      'aria-valuenow',
      '25',
    );
    expect(screen.getByText('4 modules done · Last studied March 4, 2027')).toBeVisible();
    expect(screen.getByText(/Seat 3 .* deleted/)).toBeVisible();
  });

  it('makes a link for the next free seat, to copy', async () => {
    const { api, press } = openTeam();

    await press('Invite someone');
    await press('Create a link instead');
    await press('Copy link');

    await screen.findByRole('button', { name: 'Copied' });
    expect(await navigator.clipboard.readText()).toBe(LINK);
    expect(api.listBodies(`PUT ${invitationPath(4)}`)).toEqual([{}]);
  });

  it('reassigns an invitation to another address', async () => {
    const { api, press, fill } = openTeam();

    await press('Reassign');
    expect(screen.getByText(/invitation to cy@example.com will stop working/)).toBeVisible();
    await fill({ 'Their e-mail address': 'di@example.com' });
    await press('Send invitation');

    await findDialog('Invitation sent');
    expect(api.listBodies(`PUT ${invitationPath(2)}`)).toEqual([{ email: 'di@example.com' }]);
  });

  it('frees a taken seat, only after a confirmation', async () => {
    const free = 'DELETE /api/teams/order-1/seats/1/holder';
    const { api, press } = openTeam();
    api.answers[free] = noContent;

    await press(/Free seat/);
    expect(screen.getByText(/ben@example.com loses the access/)).toBeVisible();
    expect(api.writes).toEqual([]);
    await press('Free the seat');

    await findToast('Seat freed');
    expect(api.writes).toEqual([free]);
  });

  it('hands the team to a member', async () => {
    const handOver = 'PUT /api/teams/order-1/manager';
    const { api, press } = openTeam();
    api.answers[handOver] = noContent;

    await press('Hand over');
    await press('Hand over the team');

    await findToast('Team handed over');
    expect(api.listBodies(handOver)).toEqual([{ email: 'ben@example.com' }]);
  });

  it('withdraws an invitation', async () => {
    const { api, press } = openTeam();

    await press('Withdraw');

    await findToast('Invitation withdrawn');
    expect(api.writes).toEqual([`DELETE ${invitationPath(2)}`]);
  });
});

describe('joining', () => {
  const ACCEPT = 'POST /api/invitations/accept';
  const membership = { ...OF_MAIN_PRODUCT, ownerEmail: 'bo@example.com', company: null };
  const openInvitation = (answers: Answers = {}) =>
    openApp('/join?token=secret', {
      'POST /api/invitations/read': membership,
      [ACCEPT]: membership,
      ...answers,
    });

  it('hides the token, and says who will see what before anything is accepted', async () => {
    enableStrictMode();
    const { api, press } = openInvitation();

    await screen.findByText('bo@example.com');
    expect(address()).toBe('/join');
    expect(screen.getByText(/will see your name, e-mail address and progress/)).toBeVisible();
    expect(api.listBodies(ACCEPT)).toEqual([]);

    await press('Accept and join');

    await waitFor(() => expect(address()).toBe('/'));
    expect(api.listBodies(ACCEPT)).toEqual([{ token: 'secret' }]);
  });

  it('says when the link is dead', async () => {
    openInvitation({ 'POST /api/invitations/read': refusal(400, 'invalid_link') });

    expect(await findHeading('This invitation does not work')).toBeVisible();
  });

  it.each([
    [refusal(400, 'invalid_link'), 'This invitation does not work'],
    [refusal(409, 'already_has_access'), 'You already have the full course'],
  ])('explains a refusal to accept (%#)', async (answer, title) => {
    const { press } = openInvitation({ [ACCEPT]: answer });

    await press('Accept and join');

    expect(await findHeading(title)).toBeVisible();
  });
});

describe('an unanswered invitation', () => {
  const READ = 'POST /api/invitations/read';
  const invitation = { ...OF_MAIN_PRODUCT, id: 'i-1', ownerEmail: 'bo@example.com', company: null };

  async function glanceAsVisitor() {
    const { close } = openApp('/join?token=secret', VISITOR);
    await findHeading('Join your team');
    close();
  }

  it('passes from a visitor to the account that they come to in another tab', async () => {
    enableStrictMode();
    await glanceAsVisitor();

    const { api } = openApp('/dashboard', { 'GET /api/invitations': [] });
    api.answers[READ] = () => {
      api.answers['GET /api/invitations'] = [invitation];
      return invitation;
    };

    expect(await screen.findByText(/bo@example.com has a seat for you/)).toBeVisible();
    expect(api.listBodies(READ)).toContainEqual({ token: 'secret' });
    expect(localStorage.getItem('academy.invitation')).toBeNull();
  });

  it('is not used up by someone who has the course', async () => {
    await glanceAsVisitor();

    const { api } = openApp('/dashboard', {
      'GET /api/auth/user': aUser({ hasAccess: true }),
      [READ]: invitation,
    });

    await findHeading('Welcome, Ana');
    expect(api.writes).toContain(READ);
    expect(localStorage.getItem('academy.invitation')).not.toBeNull();
  });

  it.each(['/', '/onboarding', '/pricing'])('can be accepted on %s', async (path) => {
    const { press } = openApp(path, {
      'GET /api/invitations': [invitation],
      'POST /api/invitations/i-1/accept': invitation,
    });

    await press('Accept and join');

    expect(await findToast('You have joined the team')).toBeVisible();
  });

  it('leaves the dashboard when it is declined', async () => {
    const { api, press } = openApp('/', { 'GET /api/invitations': [invitation] });
    api.answers['POST /api/invitations/i-1/decline'] = () => {
      api.answers['GET /api/invitations'] = [];
      return noContent();
    };

    await press('Decline');
    await press('Decline the invitation');

    await waitFor(() => expect(screen.queryByText(/has a seat for you/)).not.toBeInTheDocument());
  });
});
