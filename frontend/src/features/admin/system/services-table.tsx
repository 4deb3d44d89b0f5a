import type { ServiceName, ServiceStatus, Workload } from '@academy/contracts';
import { Table } from 'antd';
import { roughDuration } from '../../../shared/lib/format';
import { formatNumber } from '../../../shared/numbers/format';
import { Badge } from '../../../shared/ui/badge';
import type { Tone } from '../../../shared/ui/tones';
import { sideways } from '../ui/horizontal-scroll';

const DUTIES: Record<ServiceName, string> = {
  accounts: 'Users, sign-ins and their mail',
  catalogue: 'Modules, resources and site texts',
  progress: 'Studying, quizzes and rewards',
  payments: 'Orders, refunds and access',
  mentor: 'The mentor’s answers',
  admin: 'Reports and the audit trail',
};

const BEHIND_SECONDS = 60;

const failingOf = ({ failingJobs }: Workload) =>
  failingJobs.reduce((sum, { count }) => sum + count, 0);

function healthOf({ replicas, workload }: ServiceStatus): [text: string, tone: Tone] {
  if (!workload) return [replicas === 0 ? 'Down' : 'Not answering', 'danger'];
  if (workload.parked + workload.failed + failingOf(workload) > 0)
    return ['Needs attention', 'warning'];
  const { outbox, inbox } = workload.lagSeconds;
  return Math.max(outbox, inbox) >= BEHIND_SECONDS ? ['Behind', 'warning'] : ['Healthy', 'success'];
}

const lagOf = (box: 'outbox' | 'inbox') => (workload: Workload) => {
  if (workload[box] === 0) return 'Empty';
  const seconds = workload.lagSeconds[box];
  const age = seconds < 120 ? `${seconds} s` : roughDuration(Math.round(seconds / 60));
  return `${formatNumber(workload[box])}, oldest ${age}`;
};

const FIGURES = {
  Outbox: lagOf('outbox'),
  Inbox: lagOf('inbox'),
  'Parked events': ({ parked }: Workload) => formatNumber(parked),
  'Failing jobs': (workload: Workload) => formatNumber(failingOf(workload)),
  'Failed jobs': ({ failed }: Workload) => formatNumber(failed),
};

export function ServicesTable({ services }: { services: ServiceStatus[] }) {
  return (
    <Table<ServiceStatus>
      rowKey="name"
      size="middle"
      dataSource={services}
      pagination={false}
      {...sideways(800)}
      columns={[
        {
          title: 'Service',
          width: '24%',
          render: (_, { name }) => (
            <>
              <div className="font-medium">{name}</div>
              <div className="text-xs text-muted">{DUTIES[name]}</div>
            </>
          ),
        },
        {
          title: 'Health',
          render(_, service) {
            const [text, tone] = healthOf(service);
            return <Badge tone={tone}>{text}</Badge>;
          },
        },
        { title: 'Replicas', dataIndex: 'replicas', align: 'right' },
        ...Object.entries(FIGURES).map(([title, figureOf]) => ({
          title,
          align: 'right' as const,
          render: (_: unknown, { workload }: ServiceStatus) =>
            workload ? figureOf(workload) : '—',
        })),
      ]}
    />
  );
}
