import { Form, Input } from 'antd';

/** Sends a row's id back with it, so that new words do not make it a new item. */
export const IdItem = ({ row }: { row: number }) => (
  <Form.Item name={[row, 'id']} hidden>
    <Input />
  </Form.Item>
);
