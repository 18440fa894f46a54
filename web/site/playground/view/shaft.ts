// A way between two floors. The stack is pulled apart, so a way is drawn longer than it is.
import type { Way } from 'denizen';
import { Color, CurvePath, DoubleSide, Group, LineCurve3, MathUtils, Mesh, MeshBasicMaterial } from 'three';
import { MeshLambertMaterial, Quaternion, TubeGeometry, Vector3 } from 'three';
import { colour } from '../../theme';
import type { Game } from '../game';
import { Blocks, CUBE } from './blocks';

/** Squares from one floor down to the next, when the camera is close. */
export const STOREY = 6;
/** How far behind a climber's middle its ladder stands. */
const RUNG_OFFSET = 0.24;
const WOOD = '#d9a25f';
const STONE = '#a9adb8';

export class Shaft extends Group {
  readonly floors: [number, number];
  private readonly points: Vector3[];
  private platform: Mesh | undefined;

  constructor(
    game: Game,
    readonly way: Way,
  ) {
    super();
    this.floors = [game.floorIndex(way.ends[0][0]), game.floorIndex(way.ends[1][0])];
    this.points = this.trace(game);
    const blocks = new Blocks();
    const builders = {
      ladder: this.ladder, duct: this.duct, vent: this.duct, spiral: this.spiral, stair: this.stair, lift: this.lift,
      portal: this.portal, pit: this.pit,
    };
    builders[way.kind].call(this, blocks);
    this.add(blocks.mesh(new MeshLambertMaterial({ emissive: '#33281c', color: new Color(1.5, 1.4, 1.3) })), ...this.mouths());
  }

  /** `share` runs from 0 at the first end to 1 at the second. */
  pointAt(share: number): Vector3 {
    const along = MathUtils.clamp(share, 0, 1) * (this.points.length - 1);
    const i = Math.min(Math.floor(along), this.points.length - 2);
    return this.points[i].clone().lerp(this.points[i + 1], along - i);
  }

  tangentAt(share: number): Vector3 {
    return this.pointAt(share + 0.02).sub(this.pointAt(share - 0.02)).normalize();
  }

  /** Brings a lift's platform to its rider. */
  carry(share: number): void {
    this.platform?.position.copy(this.pointAt(share));
  }

  /** The core's line, stretched to the stack, and with room made for a climber to be seen. */
  private trace(game: Game): Vector3[] {
    const { line, kind, id } = this.way;
    const [from, to] = this.floors.map((index) => game.floors[index].elevationM);
    const points = line.map(([x, y, z], i) => {
      const share = from === to ? i / (line.length - 1) : (z - from) / (to - from);
      return new Vector3(x / game.squareM, -STOREY * MathUtils.lerp(...this.floors, share), y / game.squareM);
    });
    if (game.file.ways?.find((way) => way.id === id)?.line) return points;
    const [first, last] = [points[0].clone(), points[points.length - 1].clone()];
    const steep = Math.hypot(last.x - first.x, last.z - first.z) < Math.abs(last.y - first.y);
    return points.map((point, i) => {
      const share = i / (points.length - 1);
      if (kind === 'spiral') return first.clone().lerp(last, share).lerp(point, 2.1);
      if (!steep || ['ladder', 'lift', 'portal', 'pit'].includes(kind)) return point;
      const swing = Math.sin(2 * Math.PI * share);
      if (kind !== 'stair') return point.add(new Vector3(1.5 * swing * Math.sin(Math.PI * share), 0, 0));
      return point.add(new Vector3(2.8 * Math.sin(Math.PI * share), 0, 0.7 * swing));
    });
  }

  /** Calls back at even steps along the way, about `spacing` apart. */
  private every(spacing: number, place: (point: Vector3, tangent: Vector3, share: number) => void): void {
    const length = this.points.reduce((sum, point, i) => sum + point.distanceTo(this.points[Math.max(i - 1, 0)]), 0);
    const count = MathUtils.clamp(Math.round(length / spacing), 1, 400);
    for (let i = 0; i <= count; i++) place(this.pointAt(i / count), this.tangentAt(i / count), i / count);
  }

  private top(): Vector3 {
    return this.pointAt(this.floors[0] < this.floors[1] ? 0 : 1);
  }

  private rail(blocks: Blocks, offset: Vector3, above: number, width: number, paint: string): void {
    for (let i = 4; i < this.points.length; i += 4) {
      blocks.span(this.points[i - 4].clone().add(offset), this.points[i].clone().add(offset), width, paint);
    }
    const top = this.top().add(offset);
    blocks.span(top, top.clone().setY(top.y + above), width, paint);
  }

  private ladder(blocks: Blocks): void {
    for (const side of [-0.26, 0.26]) this.rail(blocks, new Vector3(side, 0, -RUNG_OFFSET), 0.8, 0.07, WOOD);
    const rung = ({ x, y, z }: Vector3): void => blocks.add([x, y, z - RUNG_OFFSET], [0.52, 0.05, 0.05], WOOD);
    this.every(0.28, rung);
    for (const up of [0.28, 0.56]) rung(this.top().add(new Vector3(0, up, 0)));
  }

  private duct(blocks: Blocks): void {
    const radius = 0.42;
    const path = new CurvePath<Vector3>();
    for (let i = 1; i < this.points.length; i++) path.add(new LineCurve3(this.points[i - 1], this.points[i]));
    const glass = new MeshBasicMaterial({
      color: colour('duct'), transparent: true, opacity: 0.16, side: DoubleSide, depthWrite: false,
    });
    this.add(new Mesh(new TubeGeometry(path, 48, radius, 8), glass));
    this.every(0.8, (point, tangent) => {
      const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), tangent);
      const corner = (i: number): Vector3 =>
        new Vector3(Math.cos((i * Math.PI) / 4), Math.sin((i * Math.PI) / 4), 0)
          .multiplyScalar(radius).applyQuaternion(turn).add(point);
      for (let i = 0; i < 8; i++) blocks.span(corner(i), corner(i + 1), 0.04, colour('way'));
    });
  }

  private spiral(blocks: Blocks): void {
    const [first, last] = [this.pointAt(0), this.pointAt(1)];
    this.every(0.33, (point, _, share) => {
      const out = point.clone().sub(first.clone().lerp(last, share)).setY(0);
      if (out.length() < 0.25) return;
      const shade = new Color(STONE).multiplyScalar(0.7 + 0.3 * Math.sin(share * 200) ** 2);
      const middle = point.clone().addScaledVector(out, -0.25);
      blocks.add([middle.x, middle.y - 0.04, middle.z], [0.26, 0.05, out.length() * 1.4], shade, Math.atan2(out.x, out.z));
    });
    blocks.span(first, last, 0.12, '#6f7380');
  }

  private stair(blocks: Blocks): void {
    const width = 0.7 * Math.min(...this.way.size);
    this.every(0.34, ({ x, y, z }, tangent, share) => {
      const shade = new Color(STONE).multiplyScalar(0.6 + 0.2 * Math.sin(share * 200) ** 2);
      blocks.add([x, y - 0.08, z], [width, 0.14, 0.36], shade, Math.atan2(tangent.x, tangent.z));
    });
  }

  private lift(blocks: Blocks): void {
    const [w, h] = this.way.size;
    for (const [x, z] of [[-1, -1], [1, -1], [-1, 1], [1, 1]]) {
      this.rail(blocks, new Vector3(x * (w / 2 - 0.06), 0, z * (h / 2 - 0.06)), 1, 0.04, colour('bars'));
    }
    const deck = CUBE.clone().scale(w - 0.1, 0.08, h - 0.1).translate(0, -0.02, 0);
    this.platform = new Mesh(deck, new MeshLambertMaterial({ color: WOOD }));
    this.add(this.platform);
    this.carry(0);
  }

  /** An arch at each end, and sparks between them. */
  private portal(blocks: Blocks): void {
    const radius = 0.42 * Math.min(...this.way.size);
    for (const foot of [this.pointAt(0), this.pointAt(1)]) {
      const corner = (i: number): Vector3 =>
        new Vector3(Math.cos((i * Math.PI) / 6), 1 + Math.sin((i * Math.PI) / 6), 0).multiplyScalar(radius).add(foot);
      for (let i = 0; i < 12; i++) blocks.span(corner(i), corner(i + 1), 0.06, colour('spawn'));
    }
    this.every(0.7, ({ x, y, z }) => blocks.add([x, y + radius, z], [0.04, 0.04, 0.04], colour('spawn')));
  }

  /** Grit that falls through the hole. */
  private pit(blocks: Blocks): void {
    this.every(0.45, ({ x, y, z }, _, share) =>
      blocks.add([x + 0.2 * Math.sin(share * 90), y, z + 0.2 * Math.cos(share * 70)], [0.05, 0.09, 0.05], STONE),
    );
  }

  /** A frame and a pane at each end, which mark it and are easy to click. */
  private mouths(): Mesh[] {
    const [frames, panes] = [new Blocks(), new Blocks()];
    const [w, h] = this.way.size;
    const ink = colour(this.way.closed ? 'danger' : 'way');
    this.way.ends.forEach(([, x, z], end) => {
      const y = -STOREY * this.floors[end] + 0.012;
      panes.add([x + w / 2, y, z + h / 2], [w, 0.01, h], ink);
      for (const side of [0.03, h - 0.03]) frames.add([x + w / 2, y, z + side], [w, 0.03, 0.05], ink);
      for (const side of [0.03, w - 0.03]) frames.add([x + side, y, z + h / 2], [0.05, 0.03, h], ink);
    });
    return [
      frames.mesh(new MeshBasicMaterial()),
      panes.mesh(new MeshBasicMaterial({ transparent: true, opacity: 0.16, depthWrite: false })),
    ];
  }
}
