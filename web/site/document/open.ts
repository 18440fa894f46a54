// Turns the files that were dropped into the text of one dungeon file that names no other.
import { Dungeon, type DungeonFile } from 'denizen';
import { parse } from 'jsonc-parser';
import { JsonText } from './json-text';
import type { NamedText } from './store';

export interface DroppedFile {
  name: string;
  bytes: Uint8Array;
}

export class MissingMaps extends Error {
  constructor(
    dungeon: string,
    readonly names: string[],
  ) {
    const [files, them] = names.length > 1 ? ['files', 'them'] : ['file', 'it'];
    super(`${dungeon} needs the map ${files} ${names.join(', ')}. Drop or open ${them} next.`);
  }
}

const baseName = (path: string): string => path.replace(/^.*[/\\]/s, '');
const textOf = ({ bytes }: DroppedFile): string => new TextDecoder().decode(bytes);

/** Undefined if it is no dungeon file. Its mistakes are left for the library to name. */
function mapsNamedBy(file: DroppedFile): string[] | undefined {
  // Deep nesting overflows this parser's stack, and the library has a message for it.
  let floors: unknown;
  try {
    floors = (parse(textOf(file)) as { floors?: unknown } | undefined)?.floors;
  } catch {
    return undefined;
  }
  if (!Array.isArray(floors)) return undefined;
  const maps = floors.map((floor: { map?: unknown } | null) => floor?.map);
  return [...new Set(maps.filter((map) => typeof map === 'string'))];
}

/** A browser tells no folders, so a map is known by its name alone. */
function findMaps(
  main: string,
  paths: string[],
  dropped: DroppedFile[],
): Record<string, Uint8Array> {
  const names = paths.map(baseName);
  const twice = paths.filter((_, i) => names.indexOf(names[i]) !== names.lastIndexOf(names[i]));
  if (twice.length) {
    throw new Error(
      `${main} names ${twice.join(' and ')}, which a browser cannot tell apart. Rename one.`,
    );
  }
  const byName = new Map(dropped.map(({ name, bytes }) => [name, bytes]));
  const missing = names.filter((name) => !byName.has(name));
  if (missing.length) throw new MissingMaps(main, missing);
  return Object.fromEntries(paths.map((path, i) => [path, byName.get(names[i]) as Uint8Array]));
}

/** The same dungeon, with each `map` written out as `rows` and all else as it was. */
function withRows(text: string, dungeon: Dungeon): string {
  const json = new JsonText(text);
  const { floors } = dungeon.toFile();
  (json.value as DungeonFile).floors.forEach((floor, i) => {
    if (floor.map === undefined) return;
    delete floor.map;
    delete floor.level;
    delete floor.blocked;
    delete floor.legend;
    floor.rows = floors[i].rows;
  });
  using inlined = Dungeon.parse(json.toString());
  // A map may bring more than rows, and then only the library's own text holds it all.
  return inlined.format() === dungeon.format() ? json.toString() : dungeon.format();
}

export function openFiles(dropped: DroppedFile[]): NamedText & { maps: string[] } {
  const named = dropped.map(mapsNamedBy);
  const mapNames = new Set(named.flatMap((maps) => maps ?? []).map(baseName));
  const mains = dropped.filter(
    ({ name }, i) => dropped.length === 1 || (named[i] && !mapNames.has(name)),
  );
  if (mains.length !== 1) {
    const count = mains.length ? 'more than one' : 'no';
    throw new Error(
      `There is ${count} dungeon file among ${dropped.map(({ name }) => name).join(', ')}.`,
    );
  }
  const [main] = mains;
  const { name } = main;
  const maps = named[dropped.indexOf(main)];
  using dungeon = Dungeon.parse(main.bytes, { name, files: findMaps(name, maps ?? [], dropped) });
  if (!maps)
    return { name: `${name.replace(/\.[^.]*$/, '')}.json`, text: dungeon.format(), maps: [] };
  return { name, text: maps.length ? withRows(textOf(main), dungeon) : textOf(main), maps };
}
