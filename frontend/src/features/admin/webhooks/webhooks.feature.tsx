import { Navigate, Route, Routes } from 'react-router-dom';
import { Subsection } from '../ui/page';
import { ApiKeys } from '../api-keys/api-key-list-page';
import { FeedPanel } from '../feed/feed-page';
import { WebhookList } from './webhook-list-page';
import { WebhookPage } from './webhook-page';

const HOME = '/admin/integrations';
const PARTS = [
  { value: HOME, label: 'Webhooks' },
  { value: `${HOME}/keys`, label: 'API keys' },
  { value: `${HOME}/feed`, label: 'Feed' },
];

export default function IntegrationsTab() {
  return (
    <Routes>
      <Route element={<Subsection label="Integrations" parts={PARTS} />}>
        <Route index element={<WebhookList />} />
        <Route path="keys" element={<ApiKeys />} />
        <Route path="feed" element={<FeedPanel />} />
      </Route>
      <Route path="webhooks/:id" element={<WebhookPage />} />
      <Route path="*" element={<Navigate to={HOME} replace />} />
    </Routes>
  );
}
