import type { ImpactMetric, MetricVerification } from '@academy/contracts';
import { Button, Table, type TableColumnsType } from 'antd';
import { api } from '../../../../shared/api/client';
import { adminPath, useRead, useWrite } from '../../api/use-admin-mutation';
import { Read } from '../../ui/query-result';
import { Nothing, Section } from '../../ui/section';
import { sideways } from '../../ui/horizontal-scroll';
import { inWords } from '../choice-label';

const figure = (value: number | null) => value?.toLocaleString('en-US') ?? 'Not given';

const COLUMNS: TableColumnsType<ImpactMetric> = [
  {
    title: 'Metric',
    render: (_, { label, metricType }) =>
      label ? `${label} (${inWords(metricType)})` : inWords(metricType),
  },
  { title: 'Baseline', align: 'right', render: (_, metric) => figure(metric.baselineValue) },
  { title: 'Current', align: 'right', render: (_, metric) => figure(metric.currentValue) },
  {
    title: 'Improvement',
    align: 'right',
    render: (_, metric) => `${figure(metric.improvementPercentage)}%`,
  },
  {
    title: 'Status',
    render: (_, metric) =>
      metric.verificationStatus === 'verified' ? 'Verified' : 'Self-reported',
  },
  { title: 'Action', render: (_, metric) => <VerifyButton {...metric} /> },
];

export function MetricsSection({ userId }: { userId: string }) {
  const load = useRead<ImpactMetric[]>(`users/${userId}/business-impact`);

  return (
    <Section title="Business metrics">
      <Read load={load} what="their metrics" heading="h3">
        {(metrics) =>
          metrics.length === 0 ? (
            <Nothing>
              None yet. Those that they add on their Analytics page can be verified here.
            </Nothing>
          ) : (
            <Table
              rowKey="id"
              size="small"
              columns={COLUMNS}
              dataSource={metrics}
              pagination={{ hideOnSinglePage: true, showSizeChanger: false }}
              {...sideways('max-content')}
            />
          )
        }
      </Read>
    </Section>
  );
}

function VerifyButton({ id, revision, verificationStatus }: ImpactMetric) {
  const verdict: MetricVerification = { verified: verificationStatus !== 'verified', revision };
  const verify = useWrite(() => api.put(adminPath(`business-impact/${id}/verification`), verdict), {
    done: verdict.verified ? 'Metric verified' : 'Verification removed',
  });

  return (
    <Button
      size="small"
      loading={verify.isPending}
      onClick={() => {
        verify.mutate();
      }}
    >
      {verdict.verified ? 'Verify' : 'Remove verification'}
    </Button>
  );
}
