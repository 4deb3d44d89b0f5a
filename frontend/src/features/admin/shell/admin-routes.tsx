import { Skeleton, Tabs } from 'antd';
import { Suspense } from 'react';
import { Navigate, Route, Routes, useMatch, useNavigate } from 'react-router-dom';
import { PageTitle } from '../../../shared/ui/page-title';
import { TABS } from '../admin-features';
import { Theme } from './admin-theme';

export default function BackOffice() {
  const navigate = useNavigate();
  const active = useMatch('/admin/:tab/*')?.params.tab;
  const tab = TABS.find(({ path }) => path === active);
  if (!tab) return <Navigate to="/admin/users" replace />;

  const page = (
    <Suspense fallback={<Skeleton active />}>
      <Routes>
        <Route path={`${tab.path}/*`} element={<tab.Page />} />
      </Routes>
    </Suspense>
  );
  return (
    <Theme>
      <PageTitle>{`${tab.label} · Admin Dashboard`}</PageTitle>
      <div className="page-width py-6">
        <h1 className="mb-2 text-2xl">Admin Dashboard</h1>
        <Tabs
          activeKey={tab.path}
          onTabClick={(path) => void navigate(`/admin/${path}`)}
          items={TABS.map(({ path, label }) => ({
            key: path,
            label,
            children: path === tab.path && page,
          }))}
        />
      </div>
    </Theme>
  );
}
