import type { DungeonFile, Rules } from 'denizen';

/** What the shell gives the playground, which is mounted afresh when more than rules change. */
export interface PlaygroundHost {
  /** Not to be changed. An integer too large for a number is a bigint. */
  file(): DungeonFile;
  /** The same file as it would be saved. */
  text(): string;
  rules(): Rules;
  /** Writes those that differ into the file, as an edit that can be undone. */
  setRules(rules: Rules): void;
  /** Tells the user that something was not done. */
  refuse(message: string): void;
}

/** It stands still while its root is hidden. */
export interface Playground {
  /** Takes the file's rules. */
  retune(): void;
  unmount(): void;
}
