import type { DungeonFile, Rules } from 'denizen';

/** What the shell gives the playground, which is mounted afresh when anything else edits the file. */
export interface PlaygroundHost {
  /** Not to be changed. An integer too large for a number is a bigint. */
  file(): DungeonFile;
  /** The same file as it would be saved. */
  text(): string;
  /** Writes those that differ into the file, as an edit that can be undone. */
  setRules(rules: Rules): void;
  report(message: string): void;
}
