/** The content of a file: its text, its bytes, or the object that its JSON stands for. */
export type Source<File> = File | string | Uint8Array;

export interface ReadOptions {
  /** The file's name. Messages use it, and the files that it names are looked for beside it. */
  name?: string;
  /**
   * The files that it names, by path. Without this they come from disk in Node, and a browser has
   * none.
   */
  files?: Record<string, string | Uint8Array>;
  /** Gives a file that is not among `files`, or undefined. It must not call Denizen. */
  readFile?: (path: string) => string | Uint8Array | undefined;
  /** For a level editor's file: the rules for what a wall is. */
  blocked?: string[];
  /** For another tool's map: what its marks mean, such as `x=wall`. */
  legend?: string[];
}
