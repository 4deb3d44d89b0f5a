import { Grid, Tabs } from 'antd';
import { useNavigate, useParams } from 'react-router-dom';
import { UnknownPage } from '../ui/not-found';
import { Page } from '../ui/page';
import { BrandForm } from './brand-form';
import { ContactForm } from './contact-form';
import { LandingForm } from './landing-form';
import { LaunchChecklist } from './launch-checklist';
import { LegalForm } from './legal-form';
import { OfferForm } from './offer-form';
import { FaqForm, PricingForm } from './pricing-forms';
import { ServicesForm } from './services-form';

const SECTIONS = [
  { key: 'launch', label: 'Launch checklist', children: <LaunchChecklist /> },
  { key: 'brand', label: 'Brand', children: <BrandForm /> },
  { key: 'offer', label: 'Price and seller', children: <OfferForm /> },
  { key: 'contact', label: 'Contact', children: <ContactForm /> },
  { key: 'landing', label: 'Landing page', children: <LandingForm /> },
  { key: 'pricing', label: 'Pricing page', children: <PricingForm /> },
  { key: 'faq', label: 'FAQ', children: <FaqForm /> },
  { key: 'services', label: 'Services page', children: <ServicesForm /> },
  { key: 'terms', label: 'Terms', children: <LegalForm id="terms" title="Terms & Conditions" /> },
  { key: 'privacy', label: 'Privacy', children: <LegalForm id="privacy" title="Privacy Policy" /> },
];

export default function SettingsPage() {
  const navigate = useNavigate();
  const isWide = Grid.useBreakpoint().md;
  const { section } = useParams();
  if (!SECTIONS.some(({ key }) => key === section)) return <UnknownPage />;

  return (
    <Page title="Settings">
      <Tabs
        destroyOnHidden
        tabPlacement={isWide ? 'start' : 'top'}
        size="small"
        activeKey={section}
        onChange={(key) => void navigate(`/admin/settings/${key}`)}
        items={SECTIONS}
      />
    </Page>
  );
}
