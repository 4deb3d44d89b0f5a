export const JOINED_TOAST = {
  title: 'You have joined the team',
  description: 'The full course is open.',
};
