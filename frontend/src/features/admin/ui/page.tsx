import { Segmented } from 'antd';
import { Outlet, useLocation, useNavigate } from 'react-router-dom';

interface Props {
  label: string;
  /** Each `value` is an address. */
  parts: { value: string; label: string }[];
}

/** The layout route of a tab that has several parts. */
export function Subsection({ label, parts }: Props) {
  const navigate = useNavigate();
  return (
    <div className="grid grid-cols-1 gap-4">
      <div>
        <Segmented<string>
          aria-label={label}
          value={useLocation().pathname.replace(/\/$/, '')}
          options={parts}
          onChange={(path) => void navigate(path)}
        />
      </div>
      <Outlet />
    </div>
  );
}
