import type { QueryClient } from '@tanstack/react-query';
import { formatQuantity } from '../../../shared/numbers/format';
import type { AttentionItem, AttentionSource } from '../shell/admin-feature';
import { joinNames } from '../ui/join-names';
import { coursesWithHiddenModulesQuery, hiddenModulesQuery, modulesQuery } from './queries';

async function checkCourse(client: QueryClient, courseId: string): Promise<AttentionItem[]> {
  const [modules, { moduleIds }] = await Promise.all([
    client.query(modulesQuery(courseId)),
    client.query(hiddenModulesQuery(courseId)),
  ]);
  const hidden = modules.filter(({ id, status }) => status === 'draft' && moduleIds.includes(id));
  if (hidden.length === 0) return [];
  return [
    {
      severity: 'warning',
      title: `Certificates are waiting for ${formatQuantity(hidden.length, 'hidden module')}`,
      detail: `Publish or delete ${joinNames(hidden.map(({ title }) => `“${title}”`))}.`,
      to: `/admin/modules?course=${courseId}`,
    },
  ];
}

export const hiddenModules: AttentionSource = {
  subject: 'the modules',
  to: '/admin/modules',
  async check(client) {
    const { courseIds } = await client.query(coursesWithHiddenModulesQuery);
    return (await Promise.all(courseIds.map((id) => checkCourse(client, id)))).flat();
  },
};
