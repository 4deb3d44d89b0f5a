export const INBOX = { label: 'Questions', to: '/admin/questions' };
export const SAVED_ANSWERS = { label: 'Saved answers', to: '/admin/questions/saved' };

export const questionPath = (id: string) => `${INBOX.to}/${id}`;
