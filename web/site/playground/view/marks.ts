// What is drawn on the ground: the routes of packs, the party's goal and the follow window.
import type { Place } from 'denizen';
import { CircleGeometry, Group, InstancedMesh, Matrix4, Mesh, MeshBasicMaterial } from 'three';
import { RingGeometry, type Vector3 } from 'three';
import { colour } from '../../theme';
import type { Game } from '../game';

const MOST_DOTS = 4000;
const SEGMENTS = 96;

const paint = (name: string): MeshBasicMaterial => new MeshBasicMaterial({ color: colour(name) });

export class Marks extends Group {
  private readonly dots = new InstancedMesh(new CircleGeometry(0.09, 10).rotateX(-Math.PI / 2), paint('spawn'), MOST_DOTS);
  private readonly goal = new Mesh(new RingGeometry(0.2, 0.28, 24).rotateX(-Math.PI / 2), paint('party'));
  private readonly dial = new Mesh(new RingGeometry(0.95, 1.1, SEGMENTS, 1, Math.PI / 2).rotateX(-Math.PI / 2), paint('accent'));

  constructor() {
    super();
    this.dots.frustumCulled = false;
    this.add(this.dots, this.goal, this.dial);
  }

  /** `locate` gives the middle of a square, unless it is not being drawn. */
  update(game: Game, locate: (place: Place) => Vector3 | undefined): void {
    const show = (mark: Mesh, place: Place | undefined): void => {
      const at = place && locate(place);
      mark.visible = at !== undefined;
      if (at) mark.position.copy(at);
    };
    show(this.goal, game.goal);

    const left = game.windowLeft() / Number(game.rules.follow_window_s);
    const way = game.way(game.crossing?.way ?? null);
    show(this.dial, left > 0 ? way?.ends.find(([floor]) => floor === game.crossing?.from[0]) : undefined);
    if (way && this.dial.visible) {
      this.dial.scale.setScalar(Math.max(...way.size));
      this.dial.translateX((way.size[0] - 1) / 2).translateZ((way.size[1] - 1) / 2);
      this.dial.geometry.setDrawRange(0, 6 * Math.ceil(SEGMENTS * left));
    }

    this.dots.count = 0;
    const matrix = new Matrix4();
    for (const { route } of game.packs) {
      route.forEach((place, i) => {
        const at = locate(place);
        const size = i === route.length - 1 ? 2.6 : 1;
        if (!at || this.dots.count === MOST_DOTS) return;
        this.dots.setMatrixAt(this.dots.count++, matrix.makeScale(size, 1, size).setPosition(at));
      });
    }
    this.dots.instanceMatrix.needsUpdate = true;
  }
}
