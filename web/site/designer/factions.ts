// Who hunts and who flees whom.
import type { DungeonFile, FactionDef } from 'denizen';
import { dictionary } from '../document/json-text';
import { monstersIn } from './edits';

export const STANCES = ['ignores', 'hunts', 'flees'] as const;
export type Stance = (typeof STANCES)[number];

/** They are there without being listed. */
export const BUILT_IN = ['monsters', 'party'];

export const factionsOf = (file: DungeonFile): string[] => [...new Set([...BUILT_IN, ...Object.keys(file.factions ?? {})])];

function listsOf(file: DungeonFile, id: string): Record<'hunts' | 'flees', string[]> {
  const { hunts = id === 'party' ? [] : 'party', flees = [] } = file.factions?.[id] ?? {};
  return { hunts: [hunts].flat(), flees: [flees].flat() };
}

export function stanceOf(file: DungeonFile, id: string, toward: string): Stance {
  const { hunts, flees } = listsOf(file, id);
  return flees.includes(toward) ? 'flees' : hunts.includes(toward) ? 'hunts' : 'ignores';
}

export function defineFaction(file: DungeonFile, id: string): FactionDef {
  return ((file.factions ??= dictionary<FactionDef>())[id] ??= {});
}

export function setStance(file: DungeonFile, id: string, toward: string, stance: Stance): void {
  const lists = listsOf(file, id);
  for (const key of ['hunts', 'flees'] as const) {
    if (lists[key].includes(toward) === (key === stance)) continue;
    defineFaction(file, id)[key] = key === stance ? [...lists[key], toward] : lists[key].filter((other) => other !== toward);
  }
}

/** With no new id it is removed, and its members go back to their usual faction. */
export function renameFaction(file: DungeonFile, old: string, id?: string): void {
  const factions = file.factions ?? {};
  if (id !== undefined && factionsOf(file).includes(id)) throw new Error(`There is already a faction called "${id}".`);
  if (id !== undefined) factions[id] = factions[old];
  delete factions[old];
  for (const def of Object.values(factions)) {
    for (const key of ['hunts', 'flees'] as const) {
      const names = [def[key] ?? []].flat();
      if (names.includes(old)) def[key] = names.flatMap((name) => (name === old ? (id ?? []) : name));
    }
  }
  for (const member of [...Object.values(file.kinds ?? {}), ...monstersIn(file)]) if (member.faction === old) member.faction = id;
}
