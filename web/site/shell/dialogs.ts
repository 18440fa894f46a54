import { Dungeon, type DungeonFile } from 'denizen';
import { button, field, parseSeed } from '../controls';
import type { DocumentStore } from '../document/store';
import { type Child, el, messageOf } from '../dom';
import starter from '../starter.json?raw';

export const STARTER = { name: 'drowned-chapel.json', text: starter, isSaved: true };

export function showDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const dialog = el('dialog', { ariaLabel: title }, el('h2', {}, title), ...content);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** The dialog stays open, with the message, if `submit` throws. */
function ask(
  title: string,
  verb: string,
  fields: Child[],
  submit: () => void,
  extra?: Child,
): HTMLDialogElement {
  const problem = el('p', { className: 'danger', role: 'alert' });
  const cancel = button('Cancel', () => dialog.close());
  const form = el(
    'form',
    {},
    ...fields,
    el(
      'p',
      { className: 'muted' },
      'It takes the place of the open dungeon, which Undo brings back.',
    ),
    problem,
    el('footer', {}, extra, cancel, el('button', { className: 'primary' }, verb)),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    try {
      submit();
      dialog.close();
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  };
  const dialog = showDialog(title, form);
  return dialog;
}

function count(ariaLabel: string, value: number, min: number, max: number): HTMLInputElement {
  const input = el('input', { type: 'number', required: true, ariaLabel });
  return Object.assign(input, { value: String(value), min: String(min), max: String(max) });
}

export function askForNew(store: DocumentStore): void {
  const name = el('input', { value: 'My dungeon' });
  const [width, height] = [count('Width', 32, 1, 2048), count('Height', 20, 1, 2048)];
  const create = (): void => {
    const rows = Array<string>(height.valueAsNumber).fill('#'.repeat(width.valueAsNumber));
    const file: DungeonFile = {
      name: name.value,
      kinds: { goblin: {} },
      floors: [{ id: 'floor_1', rows }],
    };
    using dungeon = Dungeon.parse(file);
    const stem =
      name.value
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-') ?? 'dungeon';
    store.replace('New dungeon', { name: `${stem}.json`, text: dungeon.format() });
  };
  const openExample = (): void => {
    store.replace('Open the example', STARTER);
    dialog.close();
  };
  const example = button('Open the example', openExample, { className: 'quiet aside' });
  const dialog = ask(
    'New dungeon',
    'Create',
    [field('Name', name), field('Size', width, height)],
    create,
    example,
  );
}

export function askToGenerate(store: DocumentStore): void {
  const seed = el('input', {
    value: String(Math.floor(Math.random() * 10_000)),
    inputMode: 'numeric',
  });
  const floors = count('Floors', 3, 1, 20);
  const [width, height] = [count('Width', 56, 10, 512), count('Height', 34, 10, 512)];
  const fields = [field('Seed', seed), field('Floors', floors), field('Size', width, height)];
  ask('Generate a dungeon', 'Generate', fields, () => {
    const options = { seed: parseSeed(seed.value), floors: floors.valueAsNumber };
    using dungeon = Dungeon.generate({
      ...options,
      size: [width.valueAsNumber, height.valueAsNumber],
    });
    store.replace('Generate', { name: `dungeon-${options.seed}.json`, text: dungeon.format() });
  });
}

export function showKeys(keys: [keys: string, effect: string][]): void {
  const rows = keys.map(([key, effect]) =>
    el('div', {}, el('dt', {}, el('kbd', {}, key)), el('dd', {}, effect)),
  );
  const close = button('Close', () => dialog.close());
  const dialog = showDialog('Keys', el('dl', { className: 'keys' }, ...rows), el('footer', {}, close));
}
