import { Table } from 'antd';

export interface PreviewRow {
  name: string;
  detail: string;
  effect: string;
}

interface Props {
  summary: string;
  headings: [name: string, effect: string];
  rows: PreviewRow[];
}

/** Two columns, so that a phone shows what happens to each row with no scrolling sideways. */
export function PreviewTable({ summary, headings, rows }: Props) {
  return (
    <>
      <p role="status" className="font-semibold">
        {summary}
      </p>
      {rows.length > 0 && (
        <Table
          size="small"
          tableLayout="fixed"
          pagination={{ pageSize: 20, hideOnSinglePage: true, showSizeChanger: false }}
          dataSource={rows.map((row, key) => ({ ...row, key }))}
          columns={[
            {
              title: headings[0],
              render: (_, { name, detail }) => (
                <>
                  {name}
                  <p className="text-sm text-muted">{detail}</p>
                </>
              ),
            },
            { title: headings[1], dataIndex: 'effect', width: '36%' },
          ]}
        />
      )}
    </>
  );
}
