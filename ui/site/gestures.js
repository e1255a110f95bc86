/* Handles input on the map: drags, pinches, flings, taps, the wheel and keys. */

const TAP_SLOP_PX = 8;
const DOUBLE_TAP_MS = 320;
const DOUBLE_TAP_PX = 32;
const FLING_MS = 80;
const KEY_PAN_PX = 80;

/** Turns fingers, the mouse and keys on the map into movements of the camera, and taps. */
class Gestures {
  /**
   * @param {HTMLElement} surface It fills the screen.
   * @param {Camera} camera
   * @param {(pixel: Point) => boolean} tap Returns whether it hit anything.
   */
  constructor(surface, camera, tap) {
    this.camera = camera;
    this.tap = tap;
    /** @type {Map<number, Point>} */
    this.pointers = new Map();
    /** @type {PointerEvent[]} The latest moves of a lone pointer. */
    this.trail = [];
    this.moved = false;
    this.lastTap = { x: 0, y: 0, time: -Infinity, hit: false };

    surface.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      surface.setPointerCapture(event.pointerId);
      this.press(event);
    });
    surface.addEventListener("pointermove", (event) => this.move(event));
    surface.addEventListener("pointerup", (event) => this.release(event));
    surface.addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
    /* Acting on the click, not the release, keeps it off any button that the tap brings under the finger. */
    surface.addEventListener("click", (event) => this.click(event));
    surface.addEventListener("wheel", (event) => this.scroll(event), { passive: false });
    surface.addEventListener("keydown", (event) => this.pressKey(event));
  }

  /** @returns {Point & {span: number}} The middle of the first two pointers, and how far apart they are. */
  measure() {
    const [a, b = a] = this.pointers.values();

    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  }

  /** @param {PointerEvent} event */
  press({ pointerId, x, y }) {
    this.camera.stop();
    this.pointers.set(pointerId, { x, y });
    this.moved = this.pointers.size > 1;
    this.trail = [];
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { pointerId, x, y, timeStamp } = event;
    const last = this.pointers.get(pointerId);

    if (!last || (!this.moved && Math.hypot(x - last.x, y - last.y) < TAP_SLOP_PX)) return;

    const before = this.measure();

    this.moved = true;
    this.pointers.set(pointerId, { x, y });
    this.trail = [...this.trail.filter((past) => timeStamp - past.timeStamp < FLING_MS), event];

    const after = this.measure();

    this.camera.drag(before, after, after.span / before.span);
  }

  /** @param {PointerEvent} event */
  release({ pointerId, x, y, timeStamp }) {
    const [first, second] = this.trail.filter((past) => timeStamp - past.timeStamp < FLING_MS);

    this.trail = [];
    if (!this.pointers.delete(pointerId) || this.pointers.size > 0 || !second) return;

    const elapsed = Math.max(timeStamp - first.timeStamp, FLING_MS / 4);

    this.camera.glide({ x: (x - first.x) / elapsed, y: (y - first.y) / elapsed });
  }

  /** @param {MouseEvent} event */
  click({ x, y, timeStamp }) {
    if (this.moved) return;

    const last = this.lastTap;
    const second = timeStamp - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;

    if (second && !last.hit) this.camera.zoomAt({ x, y }, 2);
    this.lastTap = { x, y, time: second ? -Infinity : timeStamp, hit: !second && this.tap({ x, y }) };
  }

  /** @param {WheelEvent} event */
  scroll(event) {
    /* A pinch on a touchpad comes as a slow wheel with Ctrl held. */
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 32) * (event.ctrlKey ? 5 : 1);

    event.preventDefault();
    this.camera.drag(event, event, 2 ** clamp(-pixels / 300, -0.5, 0.5));
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    /** @type {Record<string, number[] | undefined>} */
    const moves = {
      "ArrowLeft": [1, 0, 1], "ArrowRight": [-1, 0, 1], "ArrowUp": [0, 1, 1], "ArrowDown": [0, -1, 1],
      "+": [0, 0, 2], "=": [0, 0, 2], "-": [0, 0, 0.5],
    };
    const move = moves[event.key];
    const { camera } = this;
    const middle = centreOf(camera.window);

    if (!move || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    camera.fly(camera.toFloor(middle), { x: middle.x + move[0] * KEY_PAN_PX, y: middle.y + move[1] * KEY_PAN_PX },
      camera.zoom * move[2]);
  }
}
