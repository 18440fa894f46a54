// Opening, by the picker or by a drop, and saving.
import { type DroppedFile, MissingMaps, openFiles } from '../document/open';
import type { DocumentStore } from '../document/store';
import { el } from '../dom';
import type { Toasts } from './toasts';

/** The library's own limit, checked here so that a huge file is never read. */
const MAX_BYTES = 256 << 20;

async function readAll(files: File[]): Promise<DroppedFile[]> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) {
    throw new Error(`${files.map(({ name }) => name).join(', ')}: more than 256 MiB.`);
  }
  return Promise.all(
    files.map(async (file) => {
      const buffer = await file.arrayBuffer().catch(() => {
        throw new Error(`${file.name} cannot be read. If it is a folder, drop the files in it.`);
      });
      return { name: file.name, bytes: new Uint8Array(buffer) };
    }),
  );
}

export class Files {
  readonly picker = el('input', { type: 'file', multiple: true, hidden: true });
  /** A dungeon that still lacks maps, which may lie in another folder and so come separately. */
  private waiting: { files: DroppedFile[]; names: string[] } | undefined;

  constructor(
    private readonly store: DocumentStore,
    private readonly toasts: Toasts,
    private readonly onSaved: () => void,
  ) {
    this.picker.onchange = () => {
      void this.open([...(this.picker.files ?? [])]);
      this.picker.value = '';
    };
    const showTarget = (shown: boolean): boolean =>
      document.body.classList.toggle('dropping', shown);
    addEventListener('dragover', (event) => {
      if (showTarget(event.dataTransfer?.types.includes('Files') ?? false)) event.preventDefault();
    });
    addEventListener('dragleave', () => showTarget(false));
    addEventListener('drop', (event) => {
      showTarget(false);
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void this.open([...event.dataTransfer.files]);
    });
  }

  save(): void {
    const { name, text } = this.store;
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    el('a', { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    this.store.markSaved();
    this.onSaved();
  }

  private async open(chosen: File[]): Promise<void> {
    if (!chosen.length) return;
    let files: DroppedFile[] = [];
    const { waiting } = this;
    this.waiting = undefined;
    try {
      files = await readAll(chosen);
      if (waiting && files.every(({ name }) => waiting.names.includes(name)))
        files.push(...waiting.files);
      const opened = openFiles(files);
      this.store.replace(`Open ${opened.name}`, { ...opened, isSaved: true });
      const maps = opened.maps.length ? ' Its maps are now part of it, as rows.' : '';
      const message = `Opened ${opened.name}.${maps} Undo brings the last dungeon back.`;
      if (opened.isRewritten) this.toasts.error(`${message} Saving it will not keep its comments and layout.`);
      else this.toasts.note(message);
    } catch (error) {
      if (error instanceof MissingMaps) this.waiting = { files, names: error.names };
      this.toasts.error(error);
    }
  }
}
