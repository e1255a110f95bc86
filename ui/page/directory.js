/** On the scale of rankMatch(). */
const ALIAS_PENALTY = 0.5;
const CATEGORY_RANK = 2.75;

/** Letters that Unicode does not take apart. */
const PLAIN_SPELLINGS = new Map(Object.entries({ ø: "o", ł: "l", đ: "d", ħ: "h", æ: "ae", œ: "oe" }));

/**
 * Drops case and accents as wf_text_fold() does, and punctuation too, since few type it on a phone.
 * @param {string} text
 * @returns {string[]} Its words.
 */
function foldWords(text) {
  return text.normalize("NFKD").toLowerCase().toUpperCase().toLowerCase()
    .replace(/[\u0300-\u036f'’]|(?=\p{M})[\u0591-\u06ff]/gu, "")
    .replace(/ς/g, "σ")
    .replace(/[^ -~]/g, (letter) => PLAIN_SPELLINGS.get(letter) || letter)
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);
}

/**
 * @param {string[]} typed
 * @param {string[]} words
 * @returns {boolean}
 */
function startsWords(typed, words) {
  return typed.every((part) => words.some((word) => word.startsWith(part)));
}

/**
 * @param {string[]} typed
 * @param {string[]} words
 * @returns {number} From 0 for the very same to 3 for a part of a word, or Infinity.
 */
function rankMatch(typed, words) {
  const [wanted, whole] = [typed.join(""), words.join("")];

  if (whole === wanted) return 0;
  if (whole.startsWith(wanted)) return 1;
  if (startsWords(typed, words)) return 2;
  return words.some((word) => word.includes(wanted)) ? 3 : Infinity;
}

/** @typedef {{place: number, alias: string}} Match The alias is empty unless that is what matched. */
/** @typedef {{place: number, names: string[][], kind: string[], all: string[]}} Entry The name precedes the aliases. */

/** The venue's places: by id, by what a visitor types, and in words. */
class Directory {
  constructor() {
    this.ids = new Map(content.places.map((place, index) => [place.id, index]));
    this.categories = new Map(content.categories.map((category) => [category.id, category]));
    /** @type {Entry[]} Alphabetical; made by the first search. */
    this.entries = [];
  }

  /**
   * @param {string} id
   * @returns {number | null}
   */
  findId(id) {
    const place = this.ids.get(id);

    return place === undefined ? null : place;
  }

  /**
   * @param {number} place
   * @returns {Category}
   */
  getCategory(place) {
    return /** @type {Category} */ (this.categories.get(content.places[place].category));
  }

  /**
   * @param {number} floor
   * @returns {string} Empty where there is only one.
   */
  nameFloor(floor) {
    const { name, building = "" } = content.floors[floor];

    return content.floors.length > 1 ? [building, name].filter(Boolean).join(", ") : "";
  }

  /**
   * @param {number} place
   * @returns {string}
   */
  describe(place) {
    return joinDetails(this.getCategory(place).label || "", this.nameFloor(content.places[place].floor));
  }

  /** @returns {Entry[]} */
  listEntries() {
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const kinds = new Map(content.categories.map(({ id, label, synonyms }) => [
      id, foldWords([id, label, synonyms].join(" ")),
    ]));

    return content.places.map(({ name, aliases = [], category }, place) => {
      const names = [name, ...aliases].map(foldWords);
      const kind = kinds.get(category) || [];

      return { place, names, kind, all: names.flat().concat(kind) };
    }).sort((a, b) => compare(content.places[a.place].name, content.places[b.place].name));
  }

  /**
   * @param {string} text
   * @param {Walk[] | null} walks From where the visitor is, if that is known.
   * @returns {Match[]} The best first, and of those the nearest; every place by name if the text is empty.
   */
  search(text, walks) {
    const typed = foldWords(text);
    const matches = [];

    if (this.entries.length === 0) this.entries = this.listEntries();
    if (typed.length === 0) return this.entries.map(({ place }) => ({ place, alias: "" }));
    for (const { place, names, kind, all } of this.entries) {
      const ranks = names.map((words, index) => rankMatch(typed, words) + (index > 0 ? ALIAS_PENALTY : 0));
      const best = Math.min(...ranks);
      const rank = startsWords(typed, all) ? Math.min(best, CATEGORY_RANK) : best;
      const aliases = ["", ...content.places[place].aliases || []];
      const alias = rank === best ? aliases[ranks.indexOf(best)] : "";

      /* Whoever asks for a toilet wants the nearest, whatever it is called. */
      if (walks && typed.every((word) => kind.includes(word))) matches.push({ place, rank: 0, alias: "" });
      else if (rank < Infinity) matches.push({ place, rank, alias });
    }
    return matches.sort((a, b) => a.rank - b.rank || walks && walks[a.place].seconds - walks[b.place].seconds || 0);
  }
}
