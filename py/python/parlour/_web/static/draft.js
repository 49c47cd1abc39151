// The tiles as a player has moved them during a turn. It knows no rules: the server judges it.

/**
 * @typedef {{ id: number, name: string, isMine: boolean }} Tile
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

export class Draft {
  /** @type {Set<number>} */
  selected = new Set();
  /** @type {Layout[]} */
  history = [];

  /**
   * @param {string[]} rack
   * @param {string[][]} table
   */
  constructor(rack, table) {
    let id = 0;
    /** @type {Layout} */
    this.layout = {
      rack: rack.map((name) => ({ id: id++, name, isMine: true })),
      melds: table.map((meld) => meld.map((name) => ({ id: id++, name, isMine: false }))),
    };
  }

  /** @param {Tile} tile */
  toggle(tile) {
    if (!this.selected.delete(tile.id)) this.selected.add(tile.id);
  }

  /**
   * Moves the selection to a meld (one past the last makes a new one), or one's own tiles back.
   * @param {number | "rack"} target
   * @param {Tile} [before] a tile of that meld to go in front of
   */
  move(target, before) {
    const { rack, melds } = this.layout;
    const moving = [...melds.flat(), ...rack].filter(
      (tile) => this.selected.has(tile.id) && (target !== "rack" || tile.isMine),
    );
    this.selected.clear();
    if (moving.length === 0) return;
    /** @param {Tile[]} tiles */
    const rest = (tiles) => tiles.filter((tile) => !moving.includes(tile));
    const next = { rack: rest(rack), melds: [...melds.map(rest), []] };
    const home = target === "rack" ? next.rack : next.melds[target];
    home.splice(before && home.includes(before) ? home.indexOf(before) : home.length, 0, ...moving);
    // Where a joker stands is the player's choice.
    if (home.every((tile) => tile.name !== "J")) home.sort(ORDERS.number);
    this.#change(next);
  }

  /**
   * Lays the tiles out as this table, such as a hint's.
   * @param {string[][]} table
   */
  adopt(table) {
    const loose = [...this.layout.melds.flat(), ...this.layout.rack].sort(
      (a, b) => Number(a.isMine) - Number(b.isMine),
    );
    /** @param {string} name */
    const take = (name) =>
      loose.splice(
        loose.findIndex((tile) => tile.name === name),
        1,
      );
    this.#change({ melds: table.map((meld) => meld.flatMap(take)), rack: loose });
  }

  undo() {
    this.layout = this.history.pop() ?? this.layout;
    this.selected.clear();
  }

  table() {
    return this.layout.melds.map((meld) => meld.map((tile) => tile.name));
  }

  /** @param {Layout} next */
  #change({ rack, melds }) {
    this.history.push(this.layout);
    this.layout = { rack, melds: melds.filter((meld) => meld.length > 0) };
  }
}
