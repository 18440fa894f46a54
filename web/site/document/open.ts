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

const FROM_MAPS = ['rows', 'elevation_m', 'edges', 'rooms', 'spawn_points', 'furniture', 'monsters', 'user'] as const;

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

/** Gives `own` what `whole` has besides: the keys that it lacks, and the rest of each list. */
function complete<Owner extends object>(own: Owner, whole: Owner, keys: (keyof Owner)[]): void {
  for (const key of keys) {
    const [mine, all] = [own[key], whole[key]];
    if (all === undefined) continue;
    if (mine === undefined) own[key] = all;
    else if (Array.isArray(mine) && Array.isArray(all)) {
      for (const item of all.slice(mine.length)) mine.push(item);
    } else if (key === 'kinds' || key === 'legend' || key === 'factions') {
      complete(mine as Owner, all as Owner, Object.keys(all as Owner) as (keyof Owner)[]);
    }
  }
}

/** The same dungeon, with each `map` written out and all else as it was. */
function withMapsInside(text: string, dungeon: Dungeon): { text: string; isRewritten: boolean } {
  const json = new JsonText(text);
  const file = json.value as DungeonFile;
  const whole = dungeon.toFile();
  file.floors.forEach((floor, i) => {
    if (floor.map === undefined) return;
    for (const key of ['map', 'level', 'blocked', 'legend'] as const) delete floor[key];
    complete(floor, whole.floors[i], [...FROM_MAPS]);
  });
  complete(file, whole, ['kinds', 'legend', 'factions', 'ways', 'entrance']);
  try {
    using inlined = Dungeon.parse(json.toString());
    if (inlined.format() === dungeon.format()) return { text: json.toString(), isRewritten: false };
  } catch {
    // The library's own text holds all that a map can bring.
  }
  return { text: dungeon.format(), isRewritten: true };
}

export function openFiles(dropped: DroppedFile[]): NamedText & { maps: string[]; isRewritten?: boolean } {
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
  return { name, maps, ...(maps.length ? withMapsInside(textOf(main), dungeon) : { text: textOf(main) }) };
}
