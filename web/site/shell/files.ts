// Opening, by a picker or by a drop, and saving.
import type { DenizenError } from 'denizen';
import { baseName, FileSet, type GivenFile } from '../document/file-set';
import { Importer } from '../document/importer';
import { findWhatToOpen, folderOf, nameAfter, openDungeonFile } from '../document/open';
import type { DocumentStore } from '../document/store';
import { el } from '../dom';
import { readDropped, readPicked } from './given-files';
import { ImportDialog } from './import-dialog';
import type { Toasts } from './toasts';

const UNDO = 'Undo brings the last dungeon back.';

export class Files {
  /** Holds the latest picker, which a browser might otherwise collect while it is open. */
  readonly element = el('div', { hidden: true });
  /** Files that name others, which may lie in another folder and so come separately. */
  private waiting: FileSet | undefined;
  private dialog: ImportDialog | undefined;

  constructor(
    private readonly store: DocumentStore,
    private readonly toasts: Toasts,
    private readonly onSaved: () => void,
  ) {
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
      void this.take(readDropped(event.dataTransfer));
    });
  }

  pick(what: 'files' | 'folder'): void {
    const picker = el('input', { type: 'file', multiple: true, webkitdirectory: what === 'folder' });
    picker.onchange = () => {
      if (picker.files?.length) void this.take(readPicked([...picker.files]));
    };
    this.element.replaceChildren(picker);
    picker.click();
  }

  save(): void {
    const { name, text } = this.store;
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    el('a', { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    this.store.markSaved();
    this.onSaved();
  }

  private async take(reading: Promise<GivenFile[]>): Promise<void> {
    const { waiting } = this;
    this.waiting = undefined;
    try {
      const given = await reading;
      if (this.dialog?.isOpen) return await this.dialog.add(given);
      const isAwaited = waiting && given.some(({ path }) => waiting.missing.has(baseName(path)));
      if (isAwaited) waiting.add(given);
      const files = isAwaited ? waiting : new FileSet(given);
      const found = await findWhatToOpen(files);
      if ('dungeon' in found) this.openDungeon(files, found.dungeon);
      else await this.openMaps(files, found.maps);
    } catch (error) {
      if (this.dialog?.isOpen) this.dialog.refuse(error);
      else this.toasts.error(error);
    }
  }

  private openDungeon(files: FileSet, path: string): void {
    const source = baseName(path);
    const lacking = (): string => [...files.missing].join(', ');
    let opened;
    try {
      opened = openDungeonFile(files, path);
    } catch (cause) {
      if (!files.missing.size || (cause as DenizenError).code !== 'io') throw cause;
      throw new Error(`${source} needs ${lacking()}, which you can drop or open next.`, { cause });
    } finally {
      this.waiting = files;
    }
    this.store.replace(`Open ${source}`, { ...opened, isSaved: true });
    const warnings = [
      files.missing.size > 0 && `It was read without ${lacking()}, which you can drop or open next.`,
      opened.isRewritten && 'Saving it will not keep its comments and layout.',
    ].filter(Boolean);
    const maps = opened.hasMaps && `Its maps are now part of it, as rows, so it saves as ${opened.name}.`;
    const message = [`Opened ${source}.`, maps, ...warnings, UNDO].filter(Boolean).join(' ');
    if (warnings.length) this.toasts.error(message);
    else this.toasts.note(message);
  }

  private async openMaps(files: FileSet, maps: string[]): Promise<void> {
    const importer = new Importer(files, maps);
    await importer.read();
    const source = (maps.length > 1 && folderOf(files)) || maps[0];
    const accept = (): void => {
      using dungeon = importer.dungeon;
      if (!dungeon) throw new Error(importer.failure);
      const name = nameAfter(source, files);
      // The choices that made it are in no file.
      this.store.replace(`Import ${baseName(source)}`, { name, text: dungeon.format(), isSaved: !importer.needsUser });
      this.toasts.note(`Opened ${baseName(source)}, which saves as ${name}. ${UNDO}`);
    };
    if (importer.needsUser) this.dialog = new ImportDialog(importer, accept, (what) => this.pick(what));
    else accept();
  }
}
