import { Card, Statistic } from 'antd';

/** Four figures above a list, by their titles. One that is undefined is still loading. */
export function StatCards({ figures }: { figures: [title: string, value?: string | number][] }) {
  return (
    <div className="grid grid-cols-2 gap-3 md:grid-cols-4">
      {figures.map(([title, value]) => (
        <Card key={title} size="small">
          <Statistic title={title} value={value} loading={value === undefined} />
        </Card>
      ))}
    </div>
  );
}
