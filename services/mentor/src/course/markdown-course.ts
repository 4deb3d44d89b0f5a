import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ModuleSource } from './module-source';

function splitTitle(text: string): [title: string, rest: string] {
  const [title = '', ...lines] = text.split('\n');
  return [title.trim(), lines.join('\n').trim()];
}

/**
 * A course for the evaluation and for tests. Each file `NN-id.md` of the folder is a module, in
 * which `# ` gives the title and each `## ` begins a section.
 */
export function readMarkdownCourse(folder: string): ModuleSource[] {
  const files = readdirSync(folder).filter((name) => name.endsWith('.md'));
  return files.sort().map((name) => {
    const [head = '', ...parts] = readFileSync(join(folder, name), 'utf8').split(/^## /m);
    const [title, description] = splitTitle(head.replace(/^# /, ''));
    const sections = parts.map(splitTitle).map(([sectionTitle, content], index) => ({
      id: `section-${index + 1}`,
      title: sectionTitle,
      content,
      estimatedMinutes: 5,
    }));
    const id = name.replace(/^\d+-|\.md$/g, '');
    const rest = { version: 1, objectives: [], preview: false, hasVideo: false, quiz: null };
    return { id, title, description, sections, ...rest };
  });
}
