export const WORK_KEY = ['work'];
export const PLAYBOOK_KEY = ['playbook'];
