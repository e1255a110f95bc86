const ARROW_SPACING_PX = 56;

/**
 * @param {RoutePoint[]} points
 * @param {number} floor
 * @returns {Spot[][]} The stretches that lie on the floor.
 */
function listStretches(points, floor) {
  /** @type {Spot[][]} */
  const stretches = [];

  points.forEach((point, index) => {
    if (point.floor !== floor) return;
    if (index === 0 || points[index - 1].floor !== floor) stretches.push([]);
    stretches[stretches.length - 1].push(point);
  });
  return stretches;
}

/**
 * @param {Spot[]} line
 * @param {Box} screen
 * @returns {Spot[][]} Arrowheads along it.
 */
function listArrows(line, screen) {
  const arrows = [];
  let next = ARROW_SPACING_PX / 2;

  for (let index = 1; index < line.length; index++) {
    const [from, to] = [line[index - 1], line[index]];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const [dx, dy] = [2 * (to.x - from.x) / length, 2 * (to.y - from.y) / length];

    for (; next < length; next += ARROW_SPACING_PX) {
      const [x, y] = [from.x + dx * next / 2, from.y + dy * next / 2];
      const arrow = [{ x: x - dx - dy, y: y - dy + dx }, { x, y }, { x: x - dx + dy, y: y - dy - dx }];

      if (boxesOverlap(boxAround(arrow), screen)) arrows.push(arrow);
    }
    next -= length;
  }
  return arrows;
}

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Scene} scene
 */
function paintRoute(pen, camera, { route, step, floor }) {
  if (!route) return;

  const project = (/** @type {RoutePoint[]} */ points) =>
    listStretches(points, floor).map((stretch) => stretch.map((point) => camera.toScreen(point)));
  const lines = project(route.points);
  const doorways = [[route.from, 0], [route.to, route.points.length - 1]]
    .flatMap(([place, point]) => project([content.places[place], route.points[point]]));

  pen.trace(doorways);
  pen.context.setLineDash([0, 7]);
  pen.stroke(content.colours.route, 4);
  pen.context.setLineDash([]);

  pen.trace(lines);
  pen.stroke("#fff", 11);
  pen.stroke(step ? `${content.colours.route}70` : content.colours.route, 7);
  if (step) {
    pen.trace(project(route.points.slice(step.first, step.last + 1)));
    pen.stroke("#fff", 13);
    pen.stroke(content.colours.route, 9);
  }
  pen.trace(lines.flatMap((line) => listArrows(line, pen.screen)));
  pen.stroke("#fff", 1.6);

  if (step && step.floor === floor) {
    pen.disc(camera.toScreen(route.points[step.first]), 9, content.colours.route);
    pen.disc(camera.toScreen(route.points[step.first]), 5, "#fff");
  }
}
