import { lazy } from 'react';
import { Route } from 'react-router-dom';
import { calculators } from '../features/calculators/feature';

const ProfileRoute = lazy(() => import('./profile-route'));
const AnalyticsPage = lazy(() => import('../features/analytics/analytics-page'));
const ReportPage = lazy(() => import('../features/analytics/report-page'));
const AssessmentPage = lazy(() => import('../features/assessment/assessment-page'));
const BillingPage = lazy(() => import('../features/billing/billing-page'));
const ReceiptPage = lazy(() => import('../features/billing/receipt-page'));
const CaseStudiesPage = lazy(() => import('../features/case-studies/case-studies-page'));
const CaseStudyPage = lazy(() => import('../features/case-studies/case-study-page'));
const OwnCertificatePage = lazy(() => import('../features/certificate/own-certificate-page'));
const ChallengesPage = lazy(() => import('../features/challenges/challenges-page'));
const ReviewPage = lazy(() => import('../features/review/review-page'));
const JoinPage = lazy(() => import('../features/team/join-page'));
const TeamPage = lazy(() => import('../features/team/team-page'));
const TemplatesPage = lazy(() => import('../features/templates/templates-page'));
const ToolsPage = lazy(() => import('../features/tools/tools-page'));

/** A learner's screens beyond the course itself. */
export const memberRoutes = (
  <>
    <Route path="profile" element={<ProfileRoute />} />
    <Route path="challenges" element={<ChallengesPage />} />
    <Route path="skill-assessment" element={<AssessmentPage />} />
    <Route path="review" element={<ReviewPage />} />
    <Route path="analytics" element={<AnalyticsPage />} />
    <Route path="report" element={<ReportPage />} />
    <Route path="certificate" element={<OwnCertificatePage />} />
    <Route path="billing" element={<BillingPage />} />
    <Route path="receipt/:id" element={<ReceiptPage />} />
    <Route path="team" element={<TeamPage />} />
    <Route path="join" element={<JoinPage />} />
    <Route path="tools" element={<ToolsPage />} />
    <Route path="templates" element={<TemplatesPage />} />
    <Route path="case-studies" element={<CaseStudiesPage />} />
    <Route path="case-studies/:id" element={<CaseStudyPage />} />
    {calculators.map(({ path, Page }) => (
      <Route key={path} path={path} element={<Page />} />
    ))}
  </>
);
