import { TrendingUp } from 'lucide-react';
import { Message } from '../../../shared/ui/message';
import { RecordsPanel } from '../records/records-panel';
import type { Results } from '../results';
import { metricName, METRICS } from './metric';
import { MetricForm } from './metric-form';
import { MetricSummary } from './metric-summary';

export function MetricsTab({ metrics, modules }: Results) {
  return (
    <RecordsPanel
      title="Your metrics"
      text="A metric is self-reported until an admin verifies it, and editing makes it self-reported again."
      kind={METRICS}
      items={metrics}
      getName={metricName}
      summary={(metric) => <MetricSummary metric={metric} modules={modules} />}
      form={(metric, onSaved) => <MetricForm metric={metric} modules={modules} onSaved={onSaved} />}
      empty={
        <Message
          icon={TrendingUp}
          heading="h3"
          title="No metrics yet"
          text="Add a figure that you want to move, such as revenue or acquisition cost. Enter its baseline now, and its new value when you have one."
        />
      }
    />
  );
}
