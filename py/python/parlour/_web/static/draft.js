// The tiles as a player has moved them during a turn. It knows no rules: the server judges it.

/**
 * @typedef {{ id: number, name: string, isMine: boolean, isRecent: boolean }} Tile
 * @typedef {{ rack: Tile[], melds: Tile[][] }} Layout
 */

/** @param {Tile} tile */
const numberOf = (tile) => (tile.name === "J" ? 99 : Number(tile.name.slice(1)));
/** @param {Tile} tile */
const colorOf = (tile) => "RGYBKOJ".indexOf(tile.name[0]);

/** @type {Record<string, (a: Tile, b: Tile) => number>} */
export const ORDERS = {
  colour: (a, b) => colorOf(a) - colorOf(b) || numberOf(a) - numberOf(b),
  number: (a, b) => numberOf(a) - numberOf(b) || colorOf(a) - colorOf(b),
};

/**
 * Takes a tile with this name out of a list.
 * @param {Tile[]} tiles
 * @param {string} name
 */
function take(tiles, name) {
  const place = tiles.findIndex((tile) => tile.name === name);
  return place < 0 ? undefined : tiles.splice(place, 1)[0];
}

/**
 * Finds the old tiles on a new table, leaving a gap for each one that is new. Of two twins, the
 * old one is taken to be the one that kept more of its neighbours.
 * @param {Tile[][]} old
 * @param {string[][]} table
 */
function recognise(old, table) {
  const left = old.map((meld) => [...meld]);
  /** @type {(Tile | undefined)[][]} */
  const found = table.map((meld) => meld.map(() => undefined));
  const pairs = left.flatMap((from) =>
    table.map((meld, to) => {
      const shared = from.filter((tile) => meld.includes(tile.name)).length;
      return { from, to, likeness: 100 * shared - meld.length };
    }),
  );
  for (const { from, to } of pairs.sort((a, b) => b.likeness - a.likeness)) {
    found[to] = found[to].map((tile, place) => tile ?? take(from, table[to][place]));
  }
  return found;
}

/**
 * Where tiles go in a meld. That is the place nearest to the one aimed at that keeps the numbers
 * counting up, if any does.
 * @param {Tile[]} moving
 * @param {Tile[]} meld
 * @param {number} aim
 */
function placeFor(moving, meld, aim) {
  const countsUp = (/** @type {number} */ place) => {
    const tiles = meld.toSpliced(place, 0, ...moving);
    const starts = tiles.flatMap((tile, at) => (tile.name === "J" ? [] : numberOf(tile) - at));
    return new Set(starts).size === 1;
  };
  const places = Array.from({ length: meld.length + 1 }, (_, place) => place);
  return places.sort((a, b) => Math.abs(a - aim) - Math.abs(b - aim)).find(countsUp) ?? aim;
}

export class Draft {
  /** @type {Set<number>} */
  selected = new Set();
  /** @type {Layout[]} */
  history = [];
  /** @type {Layout} */
  layout = { rack: [], melds: [] };
  /** Which position the turn started from. */
  position = "";

  /**
   * Starts from a new position. What is new since the earlier one is marked as recent.
   * @param {string[]} rack
   * @param {string[][]} table
   * @param {"new game" | "mine" | "theirs"} cause whose move led here
   */
  restart(rack, table, cause) {
    const { rack: oldRack, melds: oldMelds } = this.history[0] ?? this.layout;
    const held = [...oldRack];
    let id = 0;
    /** @type {(name: string, isMine: boolean, old?: Tile) => Tile} */
    const tile = (name, isMine, old) => {
      const isNews = old ? old.isRecent && cause === "theirs" : isMine || cause === "theirs";
      return { id: id++, name, isMine, isRecent: isNews && cause !== "new game" };
    };
    const found = recognise(oldMelds, table);
    this.layout = {
      rack: rack.map((name) => tile(name, true, take(held, name))),
      melds: table.map((meld, at) =>
        meld.map((name, place) => tile(name, false, found[at][place])),
      ),
    };
    this.history = [];
    this.selected.clear();
  }

  /** @param {Tile} tile */
  toggle(tile) {
    if (!this.selected.delete(tile.id)) this.selected.add(tile.id);
  }

  /**
   * Moves the selection to a meld (one past the last makes a new one), or one's own tiles back.
   * @param {number | "rack"} target
   * @param {number} [before] the id of a tile of that meld to go in front of
   */
  move(target, before) {
    const { rack, melds } = this.layout;
    const movable =
      target === "rack" ? melds.flat().filter((it) => it.isMine) : [...melds.flat(), ...rack];
    const moving = movable.filter((tile) => this.selected.has(tile.id));
    this.selected.clear();
    if (moving.length === 0) return;
    /** @param {Tile[]} tiles */
    const rest = (tiles) => tiles.filter((tile) => !moving.includes(tile));
    const next = { rack: rest(rack), melds: [...melds.map(rest), []] };
    const home = target === "rack" ? next.rack : next.melds[target];
    const place = home.findIndex((tile) => tile.id === before);
    home.splice(placeFor(moving, home, place < 0 ? home.length : place), 0, ...moving);
    // Where a joker stands is the player's choice.
    if (home.every((tile) => tile.name !== "J")) home.sort(ORDERS.number);
    this.#change(next);
  }

  /**
   * Lays the tiles out as a hint says.
   * @param {import("./art.js").Move} move
   */
  adopt({ table, from_rack }) {
    const start = this.history[0] ?? this.layout;
    const [rack, onTable] = [[...start.rack], start.melds.flat()];
    const melds = table.map((meld, at) =>
      meld.flatMap((name, place) => take(from_rack[at][place] ? rack : onTable, name) ?? []),
    );
    this.selected.clear();
    this.#change({ rack, melds });
  }

  undo() {
    this.layout = this.history.pop() ?? this.layout;
    this.selected.clear();
  }

  table() {
    return this.layout.melds.map((meld) => meld.map((tile) => tile.name));
  }

  /**
   * Keeps the turn through a reload.
   * @param {string} key
   */
  save(key) {
    const { position, layout, history } = this;
    sessionStorage.setItem(key, JSON.stringify({ position, layout, history }));
  }

  /** @param {string} key */
  static load(key) {
    return /** @type {Draft} */ (
      Object.assign(new Draft(), JSON.parse(sessionStorage.getItem(key) ?? "{}"))
    );
  }

  /** @param {Layout} next */
  #change({ rack, melds }) {
    this.history.push(this.layout);
    this.layout = { rack, melds: melds.filter((meld) => meld.length > 0) };
  }
}
