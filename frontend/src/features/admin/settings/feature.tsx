import type { LaunchCheck } from '@academy/api-types';
import { SettingsIcon } from 'lucide-react';
import { lazy } from 'react';
import { Navigate } from 'react-router-dom';
import { formatQuantity } from '../../../shared/numbers/format';
import type { AdminFeature, AttentionItem, AttentionSource } from '../shell/admin-feature';
import { joinNames } from '../ui/join-names';
import { launchChecklistQuery } from './queries';

const CHECKLIST_PATH = '/admin/settings/launch';

const launchChecklist: AttentionSource = {
  subject: 'the launch checklist',
  to: CHECKLIST_PATH,
  async check(client) {
    const checks = await client.query(launchChecklistQuery);
    const titlesWith = (wanted: LaunchCheck['status']) =>
      checks.filter(({ status }) => status === wanted).map(({ title }) => title);
    const todo = titlesWith('todo');
    const unknown = titlesWith('unknown');

    const items: AttentionItem[] = [];
    if (todo.length > 0) {
      items.push({
        severity: 'warning',
        title: `${formatQuantity(todo.length, 'thing')} to do before you launch`,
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
