import { Grid, Tabs } from 'antd';
import { Navigate, useNavigate, useParams } from 'react-router-dom';
import { BrandForm } from './brand-form';
import { Checklist } from './launch-checklist';
import { ContactForm } from './contact-form';
import { LandingForm } from './landing-form';
import { LegalForm } from './legal-form';
import { OfferForm } from './offer-form';
import { FaqForm, PricingForm } from './pricing-forms';
import { ServicesForm } from './services-form';

/** A page that has been opened stays mounted, so a look at another stops no upload. */
const PAGES = [
  { key: 'launch', label: 'Launch checklist', children: <Checklist /> },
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

export default function SettingsTab() {
  const navigate = useNavigate();
  const isWide = Grid.useBreakpoint().md;
  const active = useParams()['*'];
  if (!PAGES.some(({ key }) => key === active)) {
    return <Navigate to="/admin/settings/launch" replace />;
  }

  return (
    <Tabs
      tabPlacement={isWide ? 'start' : 'top'}
      size="small"
      activeKey={active}
      onChange={(key) => void navigate(`/admin/settings/${key}`)}
      items={PAGES}
    />
  );
}
