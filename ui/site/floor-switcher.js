/* The control that chooses which floor the map shows. */

const MAX_FLOOR_BUTTONS = 4;

/** A button for each floor where they are few, or else a list of them by name. */
class FloorSwitcher {
  /**
   * @param {Gazetteer} gazetteer
   * @param {(floor: number) => void} choose
   */
  constructor(gazetteer, choose) {
    const { floors } = content;
    const downwards = [...floors.keys()].sort((a, b) =>
      (floors[a].building || "").localeCompare(floors[b].building || "") || floors[b].level - floors[a].level);
    const distinct = new Set(floors.map((floor) => floor.abbreviation)).size === floors.length;

    this.list = /** @type {HTMLSelectElement} */ (byId("floor-list"));
    this.list.append(...downwards.map((floor) => new Option(gazetteer.nameFloor(floor), String(floor))));
    this.list.addEventListener("change", () => choose(Number(this.list.value)));

    this.buttons = floors.map(({ abbreviation }, floor) => {
      const button = makeButton("", () => choose(floor), abbreviation);

      button.title = gazetteer.nameFloor(floor);
      button.setAttribute("aria-label", `${abbreviation}, ${button.title}`);
      return button;
    });
    byId("floor-buttons").append(...downwards.reverse().map((floor) => this.buttons[floor]));
    byId("floor-buttons").hidden = floors.length > MAX_FLOOR_BUTTONS || !distinct;
    this.list.hidden = !byId("floor-buttons").hidden;
    byId("floors").hidden = floors.length < 2;
  }

  /** @param {Scene} scene */
  show({ floor, route }) {
    const visited = new Set(route ? route.steps.map((step) => step.floor) : []);

    this.list.value = String(floor);
    this.buttons.forEach((button, index) => {
      button.setAttribute("aria-pressed", String(index === floor));
      button.classList.toggle("visited", visited.has(index));
    });
  }
}
