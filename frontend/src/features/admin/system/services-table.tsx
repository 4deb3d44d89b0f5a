import type { ServiceStatus, Workload } from '@academy/api-types';
import { Table } from 'antd';
import { roughDuration } from '../../../shared/lib/format';
import { formatNumber } from '../../../shared/numbers/format';
import { Badge } from '../../../shared/ui/badge';
import type { Tone } from '../../../shared/ui/tones';
import { horizontalScroll } from '../ui/horizontal-scroll';
import { countFailingJobs, isBehind } from './health';
import type { ServiceName } from './queries';

const DESCRIPTIONS: Record<ServiceName, string> = {
  accounts: 'Users, sign-ins and their mail',
  catalogue: 'Modules, resources and site texts',
  progress: 'Studying, quizzes and rewards',
  payments: 'Orders, refunds and access',
  mentor: 'The mentor’s answers',
  admin: 'Reports and the audit trail',
};

function getHealth({ replicas, workload }: ServiceStatus): [text: string, tone: Tone] {
  if (!workload) return [replicas === 0 ? 'Down' : 'Not answering', 'danger'];
  if (workload.parked + workload.failed + countFailingJobs(workload) > 0) {
    return ['Needs attention', 'warning'];
  }
  return isBehind(workload) ? ['Behind', 'warning'] : ['Healthy', 'success'];
}

const describeLag = (box: 'outbox' | 'inbox') => (workload: Workload) => {
  if (workload[box] === 0) return 'Empty';
  const seconds = workload.lagSeconds[box];
  const age = seconds < 120 ? `${seconds} s` : roughDuration(Math.round(seconds / 60));
  return `${formatNumber(workload[box])}, oldest ${age}`;
};

const FIGURES = {
  Outbox: describeLag('outbox'),
  Inbox: describeLag('inbox'),
  'Parked events': ({ parked }: Workload) => formatNumber(parked),
  'Failing jobs': (workload: Workload) => formatNumber(countFailingJobs(workload)),
  'Failed jobs': ({ failed }: Workload) => formatNumber(failed),
};

export function ServicesTable({ services }: { services: ServiceStatus[] }) {
  return (
    <Table<ServiceStatus>
      rowKey="name"
      size="middle"
      dataSource={services}
      pagination={false}
      {...horizontalScroll(800)}
      columns={[
        {
          title: 'Service',
          width: '24%',
          render: (_, { name }) => (
            <>
              <div className="font-medium">{name}</div>
              <div className="text-xs text-muted">{DESCRIPTIONS[name]}</div>
            </>
          ),
        },
        {
          title: 'Health',
          render(_, service) {
            const [text, tone] = getHealth(service);
            return <Badge tone={tone}>{text}</Badge>;
          },
        },
        { title: 'Replicas', dataIndex: 'replicas', align: 'right' },
        ...Object.entries(FIGURES).map(([title, getFigure]) => ({
          title,
          align: 'right' as const,
          render: (_: unknown, { workload }: ServiceStatus) =>
            workload ? getFigure(workload) : '—',
        })),
      ]}
    />
  );
}
