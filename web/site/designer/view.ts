// The floor on screen. The cursor has a canvas of its own, so moving it redraws nothing else.
import type { Place, Size } from 'denizen';
import { el } from '../dom';
import { Camera } from './camera';
import { drawCursor, drawOverThings, drawUnderThings } from './draw/overlays';
import { Pen } from './draw/pen';
import { drawEdges, drawTerrain } from './draw/terrain';
import { drawThings } from './draw/things';
import type { Session } from './session';
import { covers } from './squares';

/** The least zoom at which a square that was asked for is shown. */
const CLOSE_UP = 16;

export class View {
  readonly camera = new Camera();
  private readonly map = el('canvas');
  private readonly top = el('canvas');
  readonly element = el(
    'div',
    {
      className: 'view',
      tabIndex: 0,
      role: 'application',
      ariaLabel: 'Floor. Arrow keys move, Enter uses the tool, and Shift with arrow keys drags.',
    },
    this.map,
    this.top,
  );
  private frame = 0;
  private isMapStale = true;
  private shownSize = '';

  constructor(private readonly session: Session) {
    new ResizeObserver(() => this.resize()).observe(this.element);
    void document.fonts.ready.then(() => this.redraw());
    session.subscribe((change) => {
      if (change === 'opened' || String(this.size) !== this.shownSize) this.fit();
      this.redraw(change !== 'cursor');
    });
  }

  private get size(): Size {
    return [this.session.squares.width, this.session.squares.height];
  }

  fit(): void {
    this.shownSize = String(this.size);
    this.camera.fit(this.size);
    this.redraw();
  }

  zoom(factor: number, px?: number, py?: number): void {
    this.camera.zoom(factor, px, py);
    this.redraw();
  }

  /** Goes to the place's floor, and puts the cursor on it. */
  goTo([floor, x, y]: Place): void {
    const { camera, session } = this;
    session.choose({ floorIndex: session.file.floors.findIndex(({ id }) => id === floor) });
    if (camera.scale < CLOSE_UP || !covers(camera.visible(this.size), [x, y])) {
      camera.scale = Math.max(camera.scale, CLOSE_UP);
      camera.centreOn(x + 0.5, y + 0.5);
    }
    session.cursor = session.squares.inside([x, y]);
    session.announce('stroke');
    this.element.focus();
  }

  redraw(map = true): void {
    this.isMapStale ||= map;
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height) return;
    Object.assign(this.camera, { width, height });
    for (const canvas of [this.map, this.top]) {
      canvas.width = Math.round(width * devicePixelRatio);
      canvas.height = Math.round(height * devicePixelRatio);
    }
    if (this.camera.isFitted) this.fit();
    this.isMapStale = true;
    this.draw();
  }

  private draw(): void {
    const { camera, session } = this;
    const { scale, left, top } = camera;
    const penOn = (canvas: HTMLCanvasElement): Pen =>
      new Pen(canvas.getContext('2d') as CanvasRenderingContext2D, scale, left, top);
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    if (this.isMapStale) {
      const [pen, area] = [penOn(this.map), camera.visible(this.size)];
      for (const layer of [drawTerrain, drawUnderThings, drawEdges, drawThings, drawOverThings])
        layer(pen, session, area);
      // So that tests can aim at a square.
      this.element.dataset.camera = `${left} ${top} ${scale}`;
    }
    this.isMapStale = false;
    drawCursor(penOn(this.top), session);
  }
}
