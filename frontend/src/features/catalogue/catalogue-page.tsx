import { PageHeading } from '../../shared/ui/page-heading';
import { Catalogue } from './catalogue';

export default function CataloguePage() {
  return (
    <div className="page-width py-8 sm:py-10">
      <PageHeading title="Catalogue" text="Open a course to see what is inside." />
      <Catalogue />
    </div>
  );
}
