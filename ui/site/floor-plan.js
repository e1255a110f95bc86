/* Paints the background of one floor. */

/** The size given to a floor where everything is at one point. */
const BLANK_FLOOR_SIDE = 100;

/** With more paths than this in view, they are drawn as hairlines, which is far quicker. */
const MAX_WIDE_PATHS = 2000;

/** What lies on one floor. Its background is the picture, or else the paths and areas. */
class FloorPlan {
  /**
   * @param {number} floor
   * @param {DrawnLink[]} links The links of the whole venue.
   * @param {() => void} loaded
   */
  constructor(floor, links, loaded) {
    const touching = links.filter(({ from, to }) => from.floor === floor || to.floor === floor);
    const connectors = touching.filter(({ from, to }) => from.floor !== to.floor)
      .map(({ from, to, kind }) => ({ ...from.floor === floor ? from : to, kind }));

    this.picture = content.floors[floor].picture;
    this.places = [...content.places.keys()].filter((place) => content.places[place].floor === floor);
    /** The smallest first, so that a room is picked before the building round it. */
    this.rooms = this.places.flatMap((place) => {
      const { outline } = content.places[place];

      return outline ? [{ place, outline, size: measureRing(outline) }] : [];
    }).sort((a, b) => a.size - b.size);
    this.areas = content.areas.filter((area) => area.floor === floor);
    this.paths = touching.filter(({ from, to }) => from.floor === to.floor);
    /** Lifts, stairs and the like, once each. */
    this.connectors = [...new Map(connectors.map((end) => [`${end.x} ${end.y}`, end])).values()];
    this.extent = this.measure();
    this.image = new Image();
    if (this.picture) {
      this.image.addEventListener("load", loaded);
      this.image.src = this.picture.file;
    }
  }

  /** @returns {Point[]} */
  listPictureCorners() {
    if (!this.picture) return [];

    const { x, y, width, height, radians } = this.picture;
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];

    return [[0, 0], [width, 0], [0, height], [width, height]]
      .map(([across, down]) => ({ x: x + across * cos - down * sin, y: y + across * sin + down * cos }));
  }

  /** @returns {Box} */
  measure() {
    const box = boxAround([
      this.listPictureCorners(),
      this.places.map((place) => content.places[place]),
      this.paths.flatMap(({ from, to }) => [from, to]),
      this.areas.flatMap((area) => area.rings[0]),
      this.rooms.flatMap((room) => room.outline),
      this.connectors,
    ].flat());
    const side = Math.max(box.right - box.left, box.bottom - box.top);

    if (side < 0) return boxAround([{ x: 0, y: 0 }, { x: BLANK_FLOOR_SIDE, y: BLANK_FLOOR_SIDE }]);
    return this.picture ? box : growBox(box, (side || BLANK_FLOOR_SIDE) * 0.08);
  }

  /**
   * @param {Point} point
   * @returns {Target | null} The place whose room is there.
   */
  pickRoom(point) {
    const room = this.rooms.find(({ outline }) => ringEncloses(outline, point));

    return room ? { place: room.place } : null;
  }

  /**
   * Tints a place's room, if that is on this floor.
   * @param {Pen} pen
   * @param {Camera} camera
   * @param {number | null} place
   * @param {string} colour
   */
  highlightRoom(pen, camera, place, colour) {
    const room = this.rooms.find((other) => other.place === place);

    if (!room) return;
    pen.trace([room.outline.map((point) => camera.toScreen(point))]);
    pen.context.closePath();
    pen.context.fillStyle = `${colour}2e`;
    pen.context.fill();
    pen.stroke(colour, 2.5);
  }

  /**
   * @param {Pen} pen
   * @param {Camera} camera
   */
  paint(pen, camera) {
    const { context } = pen;

    if (this.picture && this.image.complete && this.image.naturalWidth > 0) {
      const { x, y } = camera.toScreen(this.picture);

      context.save();
      context.translate(x, y);
      context.rotate(this.picture.radians);
      context.imageSmoothingQuality = "medium";
      context.drawImage(this.image, 0, 0, this.picture.width * camera.zoom, this.picture.height * camera.zoom);
      context.restore();
    } else {
      this.paintNetwork(pen, camera);
    }
  }

  /**
   * @param {Pen} pen
   * @param {Camera} camera
   */
  paintNetwork(pen, camera) {
    const { context } = pen;
    const { left, top, right, bottom } = this.extent;
    const corner = camera.toScreen({ x: left, y: top });
    const seen = growBox(pen.screen, 10);
    const lines = this.paths.map(({ from, to }) => [camera.toScreen(from), camera.toScreen(to)])
      .filter((line) => boxesOverlap(boxAround(line), seen));

    context.fillStyle = "#f8f7f3";
    context.fillRect(corner.x, corner.y, (right - left) * camera.zoom, (bottom - top) * camera.zoom);
    pen.trace(this.rooms.map(({ outline }) => [...outline, outline[0]].map((point) => camera.toScreen(point))));
    pen.stroke("#ccd2db", 1);
    for (const { rings } of this.areas) {
      pen.trace(rings.map((ring) => [...ring, ring[0]].map((point) => camera.toScreen(point))));
      context.fillStyle = "#e2e7ee";
      context.fill("evenodd");
    }
    pen.trace(lines);
    if (lines.length > MAX_WIDE_PATHS) {
      pen.stroke("#aab3c0", 1 / devicePixelRatio);
    } else {
      pen.stroke("#aab3c0", 8);
      pen.stroke("#fff", 5);
    }
  }
}
