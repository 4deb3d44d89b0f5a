import { PageTitle } from './page-title';

export function PageHeading({ title, text }: { title: string; text: string }) {
  return (
    <div className="mb-8">
      <PageTitle>{title}</PageTitle>
      <h1 className="text-2xl sm:text-3xl">{title}</h1>
      <p className="mt-2 text-muted">{text}</p>
    </div>
  );
}
