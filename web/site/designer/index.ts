import type { DocumentStore } from '../document/store';
import type { Toasts } from '../shell/toasts';

export const DESIGNER_KEYS: [string, string][] = [];

export function mountDesigner(root: HTMLElement, store: DocumentStore, toasts: Toasts): void {
  root.textContent = store.name;
  toasts.note('The designer is not built yet.');
}
