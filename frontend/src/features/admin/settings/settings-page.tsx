import { useQuery } from '@tanstack/react-query';
import { Grid, Tabs } from 'antd';
import { Navigate, useLocation, useNavigate, useParams } from 'react-router-dom';
import { useUser } from '../../../shared/account/user';
import { CourseSelect } from '../courses/course-select';
import { courseQuery } from '../courses/queries';
import { useChosenCourse } from '../courses/use-chosen-course';
import { SecuritySettings } from '../security/security-settings';
import { UnknownPage } from '../ui/not-found';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { BrandForm } from './brand-form';
import { ContactForm } from './contact-form';
import { LaunchChecklist } from './launch-checklist';
import { LegalForm } from './legal-form';
import { OfferForm } from './offer-form';
import { SALES_TEXT_PARTS } from './sales-text-parts';

const FIRST_SECTIONS = [
  { key: 'launch', label: 'Launch checklist', children: <LaunchChecklist /> },
  { key: 'security', label: 'Security', children: <SecuritySettings /> },
  { key: 'brand', label: 'Brand', children: <BrandForm /> },
  { key: 'offer', label: 'Price and seller', children: <OfferForm /> },
  { key: 'contact', label: 'Contact', children: <ContactForm /> },
];

const LEGAL_SECTIONS = [
  { key: 'terms', label: 'Terms', children: <LegalForm id="terms" title="Terms & Conditions" /> },
  { key: 'privacy', label: 'Privacy', children: <LegalForm id="privacy" title="Privacy Policy" /> },
];

const sectionPath = (key: string) => `/admin/settings/${key}`;

export default function SettingsPage() {
  const navigate = useNavigate();
  const { search } = useLocation();
  const user = useUser();
  const isWide = Grid.useBreakpoint().md;
  const { section } = useParams();
  const { courseId, choose } = useChosenCourse();
  const load = useQuery(courseQuery(courseId));

  const salesSections = SALES_TEXT_PARTS.filter(
    ({ isShown }) => !load.data || (isShown?.(load.data, user) ?? true),
  ).map(({ key, label, Component }) => ({
    key,
    label,
    children: (
      <QueryResult load={load} what="these settings">
        {(course) => <Component course={course} />}
      </QueryResult>
    ),
  }));
  const sections = [...FIRST_SECTIONS, ...salesSections, ...LEGAL_SECTIONS];

  const isSalesText = SALES_TEXT_PARTS.some(({ key }) => key === section);
  if (!sections.some(({ key }) => key === section)) {
    return isSalesText ? (
      <Navigate to={sectionPath('landing') + search} replace />
    ) : (
      <UnknownPage />
    );
  }

  return (
    <Page
      title="Settings"
      actions={isSalesText && <CourseSelect value={courseId} onChange={choose} />}
    >
      <Tabs
        destroyOnHidden
        tabPlacement={isWide ? 'start' : 'top'}
        size="small"
        activeKey={section}
        onChange={(key) => void navigate(sectionPath(key) + search)}
        items={sections}
      />
    </Page>
  );
}
