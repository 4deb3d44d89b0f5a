import type { LaunchCheck } from '@academy/api-types';
import { SettingsIcon } from 'lucide-react';
import { lazy } from 'react';
import { Navigate } from 'react-router-dom';
import { formatQuantity } from '../../../shared/numbers/format';
import type { AdminFeature, AttentionItem, AttentionSource } from '../shell/admin-feature';
import { joinNames } from '../ui/join-names';
import { launchChecklistQuery } from './queries';

const CHECKLIST_PATH = '/admin/settings/launch';

/** What an academy that started empty must do first, in this order. */
const FIRST_STEPS: Partial<Record<string, string>> = {
  modules: 'Add the modules of your first course',
  price: 'Set the price of your course',
  publishing: 'Publish your course',
};

const launchChecklist: AttentionSource = {
  subject: 'the launch checklist',
  to: CHECKLIST_PATH,
  async check(client) {
    const checks = await client.query(launchChecklistQuery);
    const titlesWith = (wanted: LaunchCheck['status']) =>
      checks
        .filter(({ id, status }) => status === wanted && !FIRST_STEPS[id])
        .map(({ title }) => title);
    const todo = titlesWith('todo');
    const unknown = titlesWith('unknown');

    const items = checks.flatMap<AttentionItem>(({ id, status, detail, page }) => {
      const title = FIRST_STEPS[id];
      return title && status === 'todo' ? { severity: 'warning', title, detail, to: page } : [];
    });
    if (todo.length > 0) {
      items.push({
        severity: 'warning',
        title: `${formatQuantity(todo.length, items.length > 0 ? 'other thing' : 'thing')} to do before you launch`,
        detail: `${joinNames(todo)}.`,
      });
    }
    if (unknown.length > 0) {
      items.push({
        severity: 'warning',
        title: 'Part of the launch checklist could not be checked',
        detail: `${joinNames(unknown)}.`,
      });
    }
    return items;
  },
};

export const settingsFeature: AdminFeature = {
  permission: 'site:read',
  menuEntry: {
    group: 'Academy',
    order: 10,
    label: 'Settings',
    to: '/admin/settings',
    icon: SettingsIcon,
  },
  routes: [
    { path: 'settings', element: <Navigate to={CHECKLIST_PATH} replace /> },
    { path: 'settings/:section', Component: lazy(() => import('./settings-page')) },
  ],
  attentionSources: [launchChecklist],
};
