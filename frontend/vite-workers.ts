import { join } from 'node:path';
import { build } from 'rolldown';
import type { Plugin, Rolldown } from 'vite';

const WORKERS = ['service-worker', 'offline-worker'];
const BACK_OFFICE = 'src/app/back-office-route.tsx';

/** Builds the service workers, and lists the files that a download stores in `app-files.json`. */
export function workers(): Plugin {
  return {
    name: 'workers',
    apply: 'build',
    generateBundle: {
      // By then Vite has dropped the chunks that held only styles.
      order: 'post',
      async handler(_, bundle) {
        const source = JSON.stringify(listLearnerFiles(bundle));
        this.emitFile({ type: 'asset', fileName: 'app-files.json', source });

        for (const name of WORKERS) {
          const { output } = await build({
            input: join(import.meta.dirname, 'workers', `${name}.ts`),
            output: { format: 'iife', minify: true },
            write: false,
          });
          this.emitFile({ type: 'asset', fileName: `${name}.js`, source: output[0].code });
        }
      },
    },
  };
}

/** All that the entry can load without opening the back office. The entry itself comes first. */
function listLearnerFiles(bundle: Rolldown.OutputBundle): string[] {
  const files = new Set<string>();

  function add(name: string) {
    const file = bundle[name];
    const chunk = file?.type === 'chunk' ? file : undefined;
    if (!file || files.has(name) || chunk?.moduleIds.some((id) => id.endsWith(BACK_OFFICE))) return;
    files.add(name);
    if (!chunk) return;

    const { importedCss = [], importedAssets = [] } = chunk.viteMetadata ?? {};
    [...chunk.imports, ...chunk.dynamicImports, ...importedCss, ...importedAssets].forEach(add);
  }

  for (const file of Object.values(bundle)) {
    if (file.type === 'chunk' && file.isEntry) add(file.fileName);
  }
  return [...files].map((name) => `/${name}`);
}
