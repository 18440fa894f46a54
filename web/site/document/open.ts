// Finds what there is to open among the files given, and makes one dungeon file that names no other.
import { Dungeon, type DungeonFile, mapsAmong } from 'denizen';
import { parse } from 'jsonc-parser';
import { baseName, type FileSet } from './file-set';
import { JsonText } from './json-text';
import type { NamedText } from './store';

const FROM_MAPS = ['rows', 'elevation_m', 'edges', 'rooms', 'spawn_points', 'furniture', 'monsters', 'user'] as const;

/** Undefined if it is no dungeon file. Its mistakes are left for the library to name. */
function mapsNamedBy(text: string): string[] | undefined {
  if (!text.includes('"floors"')) return undefined;
  // Deep nesting overflows this parser's stack, and the library has a message for it.
  let floors: unknown;
  try {
    floors = (parse(text) as { floors?: unknown } | undefined)?.floors;
  } catch {
    return undefined;
  }
  if (!Array.isArray(floors)) return undefined;
  const maps = floors.map((floor: { map?: unknown } | null) => floor?.map);
  return [...new Set(maps.filter((map) => typeof map === 'string'))];
}

/** The folder that holds all the files, if one was given. */
export function folderOf({ paths }: FileSet): string {
  const [folder] = paths[0].split('/');
  return paths.every((path) => path.startsWith(`${folder}/`)) ? folder : '';
}

/** A Tiled world stands for its maps. */
export async function mapsIn(files: FileSet): Promise<string[]> {
  const worlds = files.paths.filter((path) => path.endsWith('.world'));
  const folder = folderOf(files);
  const inside = files.paths.map((path) => (folder ? path.slice(folder.length + 1) : path));
  return worlds.length ? worlds : mapsAmong(folder, inside, { readFile: files.readFile });
}

export async function findWhatToOpen(files: FileSet): Promise<{ dungeon: string } | { maps: string[] }> {
  const { paths } = files;
  const dungeons = new Map(paths.map((path) => [path, mapsNamedBy(files.textOf(path))] as const).filter(([, named]) => named));
  const [[dungeon, named] = []] = dungeons;
  if (paths.length === 1) return dungeon ? { dungeon } : { maps: paths };
  if (dungeon && dungeons.size === 1 && named?.length) return { dungeon };
  const maps = await mapsIn(files);
  // A text file beside a dungeon is more likely a note than a map.
  if (dungeon && dungeons.size === 1 && maps.every((path) => path.endsWith('.txt'))) return { dungeon };
  if (maps.length) return { maps };
  const among = folderOf(files) ? `in ${folderOf(files)}` : `among ${paths.join(', ')}`;
  throw new Error(`There is ${dungeon ? 'more than one dungeon file' : 'no dungeon file or map'} ${among}.`);
}

/** Never the name of a file that was given, so that saving cannot replace a source. */
export function nameAfter(source: string, { paths }: FileSet): string {
  const stem = baseName(source).replace(/(\.dungeon)?\.[^.]*$/, '');
  const taken = new Set(paths.map((path) => baseName(path).toLowerCase()));
  for (let copy = 1; ; copy++) {
    const name = `${stem}${copy > 1 ? `-${copy}` : ''}.dungeon.json`;
    if (!taken.has(name.toLowerCase())) return name;
  }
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

export function openDungeonFile(files: FileSet, path: string): NamedText & { hasMaps: boolean; isRewritten?: boolean } {
  const text = files.textOf(path);
  const maps = mapsNamedBy(text) ?? [];
  files.expect(maps);
  using dungeon = Dungeon.parse(files.readFile(path) ?? '', { name: path, readFile: files.readFile });
  if (!maps.length) return { name: baseName(path), text, hasMaps: false };
  return { name: nameAfter(path, files), hasMaps: true, ...withMapsInside(text, dungeon) };
}
