// The camera: it keeps up with a point, until the user moves it away.
import { MathUtils, MOUSE, OrthographicCamera, TOUCH, Vector2, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

const DISTANCE = 3000;
/** Squares from the top of the view to the bottom, and from side to side, that it shows at least. */
const [TALL, WIDE] = [15.5, 11];

export class Camera {
  readonly lens = new OrthographicCamera(-1, 1, 1, -1, 1, 2 * DISTANCE);
  readonly target: Vector3;
  following = true;
  /** A zoom that it is on its way to. */
  zoomGoal: number | undefined;

  private readonly controls: OrbitControls;
  private readonly lastTarget = new Vector3();

  constructor(canvas: HTMLCanvasElement) {
    this.lens.position.setFromSphericalCoords(DISTANCE, MathUtils.degToRad(57), MathUtils.degToRad(20));
    this.controls = Object.assign(new OrbitControls(this.lens, canvas), {
      minPolarAngle: 0.5,
      maxPolarAngle: 1.35,
      minZoom: 0.03,
      maxZoom: 3.5,
      mouseButtons: { LEFT: MOUSE.ROTATE, MIDDLE: MOUSE.PAN, RIGHT: MOUSE.PAN },
      touches: { ONE: TOUCH.ROTATE, TWO: TOUCH.DOLLY_PAN },
    });
    this.controls.addEventListener('start', () => (this.zoomGoal = undefined));
    this.target = this.controls.target;
  }

  /** The direction to the camera along the ground. */
  get toward(): Vector2 {
    const yaw = this.controls.getAzimuthalAngle();
    return new Vector2(Math.sin(yaw), Math.cos(yaw));
  }

  /** The tangent of the angle at which it looks down. */
  get slope(): number {
    return 1 / Math.tan(this.controls.getPolarAngle());
  }

  resize(width: number, height: number): void {
    const top = Math.max(TALL, (WIDE * height) / width) / 2;
    const right = (top * width) / height;
    Object.assign(this.lens, { top, bottom: -top, right, left: -right });
  }

  update(focus: Vector3, ease: number): void {
    if (this.target.distanceTo(this.lastTarget) > 1e-3) this.following = false;
    if (this.following) {
      const shift = focus.clone().sub(this.target).multiplyScalar(ease);
      this.target.add(shift);
      this.lens.position.add(shift);
    }
    if (this.zoomGoal) this.lens.zoom *= (this.zoomGoal / this.lens.zoom) ** ease;
    this.lens.updateProjectionMatrix();
    this.controls.update();
    this.lens.updateMatrixWorld();
    this.lastTarget.copy(this.target);
  }

  dispose(): void {
    this.controls.dispose();
  }
}
