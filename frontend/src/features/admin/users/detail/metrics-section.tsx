import type { ImpactMetric } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Table, type TableColumnsType } from 'antd';
import { ActionButton } from '../../ui/action-button';
import { horizontalScroll } from '../../ui/horizontal-scroll';
import { QueryResult } from '../../ui/query-result';
import { EmptyText, Section } from '../../ui/section';
import { choiceLabel } from '../choice-label';
import { metricsQuery, verifyMetric } from '../queries';

const figure = (value: number | null) => value?.toLocaleString('en-US') ?? 'Not given';

const COLUMNS: TableColumnsType<ImpactMetric> = [
  {
    title: 'Metric',
    render: (_, { label, metricType }) =>
      label ? `${label} (${choiceLabel(metricType)})` : choiceLabel(metricType),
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
  const load = useQuery(metricsQuery(userId));

  return (
    <Section title="Business metrics">
      <QueryResult load={load} what="their metrics" heading="h3">
        {(metrics) =>
          metrics.length === 0 ? (
            <EmptyText>
              None yet. Those that they add on their Analytics page can be verified here.
            </EmptyText>
          ) : (
            <Table
              rowKey="id"
              size="small"
              columns={COLUMNS}
              dataSource={metrics}
              pagination={{ hideOnSinglePage: true, showSizeChanger: false }}
              {...horizontalScroll('max-content')}
            />
          )
        }
      </QueryResult>
    </Section>
  );
}

function VerifyButton({ id, revision, verificationStatus }: ImpactMetric) {
  const verified = verificationStatus !== 'verified';

  return (
    <ActionButton
      size="small"
      action={() => verifyMetric(id, { verified, revision })}
      successMessage={verified ? 'Metric verified' : 'Verification removed'}
    >
      {verified ? 'Verify' : 'Remove verification'}
    </ActionButton>
  );
}
