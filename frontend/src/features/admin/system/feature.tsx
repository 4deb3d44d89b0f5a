import { Server } from 'lucide-react';
import { lazy } from 'react';
import type { AdminFeature } from '../shell/admin-feature';
import { checkBackups, checkEmbeddingModel, checkRecentFailures, checkService } from './attention';
import { backupsQuery, modelQuery, servicesQuery, singleSignOnQuery } from './queries';

const SYSTEM_PATH = '/admin/system';

export const systemFeature: AdminFeature = {
  permission: 'system:read',
  menuEntry: { group: 'Academy', order: 30, label: 'System', to: SYSTEM_PATH, icon: Server },
  routes: [{ path: 'system', Component: lazy(() => import('./system-page')) }],
  attentionSources: [
    {
      subject: 'the services',
      to: SYSTEM_PATH,
      check: async (client) => (await client.query(servicesQuery)).flatMap(checkService),
    },
    {
      subject: 'the backups',
      to: SYSTEM_PATH,
      check: async (client) => checkBackups(await client.query(backupsQuery)),
    },
    {
      subject: 'single sign-on',
      to: SYSTEM_PATH,
      async check(client) {
        const { issuer, failures } = await client.query(singleSignOnQuery);
        return issuer
          ? checkRecentFailures('Single sign-on failed in the past week', failures)
          : [];
      },
    },
    {
      subject: 'the mentor’s model',
      to: SYSTEM_PATH,
      async check(client) {
        const { model, failures, embeddings } = await client.query(modelQuery);
        return [
          ...checkRecentFailures(
            'The mentor’s model failed in the past week',
            model ? failures : [],
          ),
          ...checkEmbeddingModel(embeddings),
        ];
      },
    },
  ],
};
