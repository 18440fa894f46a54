// The files that the user has given, as the library asks for them.

export interface GivenFile {
  /** From the folder that was given, that folder included. A file given alone has only its name. */
  path: string;
  bytes: Uint8Array;
}

export const baseName = (path: string): string => path.replace(/^.*[/\\]/s, '');

/** Whether one is the other with more folders before it. */
function endAlike(a: string, b: string): boolean {
  const [short, long] = [a, b].map((path) => path.replace(/^(\.\.\/)+/, '')).sort((x, y) => x.length - y.length);
  return `/${long}`.endsWith(`/${short}`);
}

export class FileSet {
  /** The names of the files that were asked for and are not here. */
  readonly missing = new Set<string>();
  private readonly files = new Map<string, Uint8Array>();
  /** The path that each file was first taken for, where that is not its own. */
  private readonly takenFor = new Map<string, string>();

  constructor(files: GivenFile[]) {
    this.add(files);
  }

  get paths(): string[] {
    return [...this.files.keys()];
  }

  add(files: GivenFile[]): void {
    for (const { path, bytes } of files) this.files.set(path, bytes);
    this.missing.clear();
    this.takenFor.clear();
  }

  /** The library stops at the first file that it lacks, and the user should hear of them all. */
  expect(wanted: string[]): void {
    const names = new Set(this.paths.map(baseName));
    for (const name of wanted.map(baseName)) if (!names.has(name)) this.missing.add(name);
  }

  textOf(path: string): string {
    return new TextDecoder().decode(this.readFile(path));
  }

  /** A browser does not tell where a file or folder lies, so the end of a path is enough. */
  readonly readFile = (wanted: string): Uint8Array | undefined => {
    if (this.files.has(wanted)) return this.files.get(wanted);
    const [found, other] = this.paths.filter((path) => endAlike(path, wanted));
    if (found === undefined) {
      this.missing.add(baseName(wanted));
      return undefined;
    }
    const rival = other ?? this.takenFor.get(found) ?? wanted;
    if (rival !== wanted) throw new Error(`it cannot be told from ${rival}; open the folder that holds both`);
    this.takenFor.set(found, wanted);
    return this.files.get(found);
  };
}
