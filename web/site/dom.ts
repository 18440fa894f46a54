/** Builds elements. A string child is always text, so no name from a file can become markup. */

export type Child = Node | string | false | null | undefined;

type Props<Element> = Partial<Omit<Element, 'innerHTML' | 'outerHTML' | 'style' | 'dataset'>> & {
  data?: Record<string, string>;
};

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  props: Props<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const { data, ...rest } = props;
  const element = Object.assign(document.createElement(tag), rest);
  Object.assign(element.dataset, data);
  fill(element, ...children);
  return element;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Whether a key press belongs to a field or a dialog, and so is no shortcut. */
export function isTyping(event: KeyboardEvent): boolean {
  const fields = 'input:not([type=checkbox], [type=range]), select, textarea, dialog';
  return event.target instanceof Element && event.target.closest(fields) !== null;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
