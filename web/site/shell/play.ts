import type { DocumentStore } from '../document/store';
import { el, messageOf } from '../dom';
import type { PlaygroundHost } from '../host';
import type { Toasts } from './toasts';

/** Returns a function that starts the playground afresh, or stops it. It loads on first use. */
export function playgroundIn(
  root: HTMLElement,
  store: DocumentStore,
  toasts: Toasts,
): (on: boolean) => Promise<void> {
  const host: PlaygroundHost = {
    file: () => store.file,
    text: () => store.text,
    report: (message) => toasts.note(message),
    setRules(rules) {
      try {
        store.setRules(rules);
      } catch (error) {
        toasts.error(error);
      }
    },
  };
  let running: { unmount(): void } | undefined;
  let turn = 0;
  return async (on) => {
    const mine = ++turn;
    running?.unmount();
    running = undefined;
    root.replaceChildren();
    root.hidden = !on;
    if (!on) return;
    try {
      const { mountPlayground } = await import('../playground');
      if (mine === turn) running = mountPlayground(root, host);
    } catch (error) {
      const message = `The playground cannot start: ${messageOf(error)}`;
      root.replaceChildren(el('p', { className: 'failure', role: 'alert' }, message));
    }
  };
}
