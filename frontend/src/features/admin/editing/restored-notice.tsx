import { Alert } from 'antd';

export const RestoredNotice = () => (
  <div className="mb-5">
    <Alert type="warning" showIcon title="These are the changes that you had not saved yet." />
  </div>
);
