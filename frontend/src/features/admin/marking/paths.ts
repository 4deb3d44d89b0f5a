export const QUEUE = { label: 'Marking', to: '/admin/marking' };

export const submissionPath = (id: string) => `${QUEUE.to}/${id}`;
