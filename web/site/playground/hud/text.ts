/** Leaves the page alone when nothing has changed, since this runs in every frame. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setPressed(button: HTMLElement, pressed: boolean): void {
  if (button.ariaPressed !== String(pressed)) button.ariaPressed = String(pressed);
}

/** `too_wide` as `too wide`. */
export const words = (name: string): string => name.replaceAll('_', ' ');

/** Minutes and seconds. */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** A part of the page that shows the game. */
export interface Panel {
  element: HTMLElement;
  update(): void;
}
