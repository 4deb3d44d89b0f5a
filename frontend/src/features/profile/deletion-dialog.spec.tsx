import { jest } from '@jest/globals';
import { screen, waitFor } from '@testing-library/react';
import { page } from '../../shared/lib/page';
import { live, noContent, openApp, passTime, unauthorized, type Answers } from '../../testing';
import { findDialog } from '../../testing/dialogs';

const DELETION = 'POST /api/profile/deletion';

async function deleteAccount(answers: Answers) {
  const leaveFor = jest.spyOn(page, 'leaveFor').mockReturnValue();
  const replaceWith = jest.spyOn(page, 'replaceWith').mockReturnValue();
  const { api, fill, press } = openApp('/profile', answers);

  await press('Delete my account');
  await findDialog('Delete your account?');
  await fill({ 'Confirm with your password': 'a long password' });
  await press('Delete my account for good');
  return { api, leaveFor, replaceWith };
}

describe('deleting one’s account', () => {
  it('leads to the sign-in if that had ended before', async () => {
    const { leaveFor, replaceWith } = await deleteAccount({ [DELETION]: unauthorized });

    await waitFor(() => expect(leaveFor).toHaveBeenCalledWith(expect.stringContaining('login')));
    expect(replaceWith).not.toHaveBeenCalled();
  });

  it('leads to the landing page, even if the live notice arrives before the answer', async () => {
    let answer: (response: Response) => void = () => undefined;
    const answered = new Promise((resolve) => {
      answer = resolve;
    });
    const { api, leaveFor, replaceWith } = await deleteAccount({ [DELETION]: () => answered });
    const readUser = jest.fn(unauthorized);
    api.answers['GET /api/auth/user'] = readUser;

    jest.useFakeTimers();
    live.send({ type: 'account' });
    await passTime(1000);
    expect(readUser).toHaveBeenCalled();
    answer(noContent());

    await waitFor(() => expect(replaceWith).toHaveBeenCalledWith('/'));
    expect(leaveFor).not.toHaveBeenCalled();
    expect(screen.queryByText(/Logging in again/)).not.toBeInTheDocument();
  });
});
