import { X } from 'lucide';
import { button } from '../controls';
import { el, messageOf } from '../dom';

const NOTE_MS = 6000;

/** One message at a time. An error stays until it is closed or the next message comes. */
export class Toasts {
  readonly element = el('div', { className: 'toasts', ariaLive: 'polite' });

  note(message: string): void {
    const toast = this.show(message, 'status');
    setTimeout(() => toast.remove(), NOTE_MS);
  }

  error(error: unknown): void {
    this.show(messageOf(error), 'alert');
  }

  /** An error that the next click or key makes stale. */
  refuse(error: unknown): void {
    const toast = this.show(messageOf(error), 'alert');
    const life = new AbortController();
    const withdraw = (event: Event): void => {
      if (event.composedPath().includes(toast) || (event as KeyboardEvent).repeat) return;
      toast.remove();
      life.abort();
    };
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, withdraw, { capture: true, signal: life.signal });
  }

  clear(): void {
    this.element.replaceChildren();
  }

  private show(message: string, role: string): HTMLElement {
    const close = button('Close', () => this.clear(), { icon: X, bare: true, className: 'quiet' });
    const toast = el('div', { className: 'toast', role }, el('span', {}, message), close);
    this.element.replaceChildren(toast);
    return toast;
  }
}
