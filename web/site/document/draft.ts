// Keeps the work in the browser. Each tab has its own copy, and a new tab starts from the latest.
import type { NamedText } from './store';

const KEY = 'denizen.draft';
// Even naming a storage throws where the browser forbids it.
const storages = [() => sessionStorage, () => localStorage];

/** The drafts that there are, the best first. */
export function readDrafts(): NamedText[] {
  return storages.flatMap((storage) => {
    try {
      const draft = storage().getItem(KEY);
      return draft === null ? [] : [JSON.parse(draft) as NamedText];
    } catch {
      return [];
    }
  });
}

/** False if the browser has no room for it. */
export function writeDraft({ name, text, isSaved }: NamedText): boolean {
  const draft = JSON.stringify({ name, text, isSaved });
  const [keptForTab] = storages.map((storage) => {
    try {
      storage().setItem(KEY, draft);
      return true;
    } catch {
      return false;
    }
  });
  return keptForTab;
}
