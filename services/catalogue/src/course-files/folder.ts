/** A file on a disk or in an archive. */
export interface SourceFile {
  /** With `/` between its folders, and in NFC. */
  path: string;
  /** What else the path may be, if an archive does not say how its names are encoded. */
  otherSpellings?: string[];
  size: number;
  /** Throws `UnreadableFileError` if the file is damaged. */
  read(): Promise<Buffer>;
}

const JUNK_NAMES = [
  /^\.|^(__MACOSX|\$RECYCLE\.BIN|node_modules)$/,
  /^(desktop\.ini|(eh)?thumbs\.db|Icon\r)$|Zone\.Identifier$/i,
  /^~\$|^#.*#$|~$|\.(bak|orig|swp|tmp)$/i,
];

/** What desktops and editors leave in a folder. */
export const isJunkFile = (path: string) =>
  path.split('/').some((name) => JUNK_NAMES.some((pattern) => pattern.test(name)));

/** A name as Windows and macOS compare it, and with YAML's two extensions as one. */
export const foldName = (name: string) => name.toLowerCase().replace(/\.yml$/, '.yaml');

export class Folder {
  readonly files = new Map<string, SourceFile>();
  readonly folders = new Map<string, Folder>();
  /** The real names behind each folded one. */
  private readonly spellings = new Map<string, Set<string>>();

  /** How many files and folders are below it. */
  count = 0;

  /** `path` is empty for the top, and ends in `/` otherwise. */
  private constructor(
    readonly path: string,
    readonly name: string,
    private readonly parent?: Folder,
  ) {}

  static empty(): Folder {
    return new Folder('', '');
  }

  /** False if there is a file with this path already. */
  add(file: SourceFile, depth = 0): boolean {
    const [name = '', ...below] = file.path.split('/').slice(depth);
    for (const path of [file.path, ...(file.otherSpellings ?? [])]) {
      const key = foldName(path.split('/')[depth] ?? name);
      this.spellings.set(key, (this.spellings.get(key) ?? new Set<string>()).add(name));
    }
    if (below.length === 0) {
      if (this.files.has(name)) return false;
      this.files.set(name, file);
      this.countOne();
      return true;
    }

    const folder = this.folders.get(name) ?? new Folder(`${this.path}${name}/`, name, this);
    if (!this.folders.has(name)) this.countOne();
    this.folders.set(name, folder);
    return folder.add(file, depth + 1);
  }

  /** The files that a relative path may mean: the one that is spelt just so, or else any like it. */
  candidates(path: string): SourceFile[] {
    const names = path.normalize('NFC').split('/');
    const name = names.pop() ?? '';
    const folder = this.folder(names.join('/'));
    return folder?.findByName(name, folder.files) ?? [];
  }

  file(path: string): SourceFile | undefined {
    return this.candidates(path)[0];
  }

  folder(path: string): Folder | undefined {
    return path.split('/').reduce<Folder | undefined>((folder, name) => {
      if (name === '' || name === '.') return folder;
      return name === '..' ? folder?.parent : folder?.findByName(name, folder.folders)[0];
    }, this);
  }

  /** Its own files, by name and without junk. */
  list(): [name: string, file: SourceFile][] {
    return [...this.files].filter(([name]) => !isJunkFile(name));
  }

  subfolders(): Folder[] {
    return [...this.folders.values()]
      .filter(({ name }) => !isJunkFile(name))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** It and all that are below it, the nearest first. */
  withDescendants(): Folder[] {
    const found: Folder[] = [this];
    for (const folder of found) {
      for (const subfolder of folder.subfolders()) found.push(subfolder);
    }
    return found;
  }

  private countOne(): void {
    this.count++;
    this.parent?.countOne();
  }

  private findByName<Item>(name: string, items: Map<string, Item>): Item[] {
    const names = items.has(name) ? [name] : [...(this.spellings.get(foldName(name)) ?? [])];
    return names.map((each) => items.get(each)).filter((item) => item !== undefined);
  }
}
