// The Settlers page. The server lists the legal actions, and this offers each in its place.

import { button, byId, capitalised, element, fill, input } from "../dom.js";
import { awayIn, lobbyControls } from "../lobby.js";
import { join, send, showSituation } from "../room.js";
import { rulesList } from "../shell.js";
import { request, roomId } from "../socket.js";
import { showGuide } from "./guide.js";
import { layoutOf, showPicture, showPlaces } from "./map.js";
import { showHand, showPlayers } from "./panels.js";
import { statusOf } from "./status.js";
import { openTrade } from "./trade.js";
import {
  CARD_EFFECTS,
  cardByCard,
  kindOf,
  labelOf,
  placesOf,
  RESOURCES,
  surroundings,
  total,
  whyUnplayable,
} from "./words.js";

/**
 * @typedef {import("./words.js").Game} Game
 * @typedef {object} Choice what the player has picked, and has still to confirm
 * @property {string[]} actions
 * @property {string} about
 * @property {string} [place]
 * @property {string} [ship] the one that is to be moved
 */

const BOTS = { simple: "an easy bot", strong: "a hard bot", master: "a master bot" };
/** The actions that have a button of their own, with its key. */
const KEYS = {
  roll: "R",
  rob: "",
  accept: "A",
  confirm: "",
  decline: "D",
  cancel: "",
};
const HOW_TO_PLACE = matchMedia("(hover: none)").matches
  ? "Tap a highlighted place."
  : "Click a highlighted place, or press P and use the arrows and Enter.";
const nothing = () => RESOURCES.map(() => 0);

/** @type {import("./words.js").State} */
let state;
/** @type {Choice | null} */
let choice = null;
/** The cards that are picked to discard or take. */
let picked = nothing();
/** What the hand last gained and lost. */
let changes = nothing();
/** @type {string | undefined} where a piece last went */
let latest;
let isGuideOpen = false;
let ignoresBots = false;
/** The turn on which a bot's offer was last declined for the player. */
let answered = -1;

const act = (/** @type {string[]} */ actions) => send("act", { actions });
const isPicking = (/** @type {Game} */ game) =>
  ["discard", "take"].includes(game.phase) && game.legal_actions.length > 0;

/** @param {Choice | null} next */
function choose(next) {
  const earlier = choice?.place;
  [choice, isGuideOpen] = [next, false];
  show();
  const confirmation = /** @type {HTMLElement | null} */ (
    byId("controls").querySelector(".primary")
  );
  if (next?.actions.length) confirmation?.focus();
  else if (earlier) document.getElementById(`at-${earlier}`)?.focus();
}

/**
 * Each place where something can be done. Once a ship is picked, those are its destinations.
 * @param {Game} game
 * @returns {import("./map.js").Target[]}
 */
function targets(game) {
  const ship = choice?.ship;
  /** @type {Map<string, string[]>} */
  const byPlace = new Map();
  for (const action of game.legal_actions) {
    const [first, second] = placesOf(action);
    const place = ship ? first === ship && second : first;
    if (place) byPlace.set(place, [...(byPlace.get(place) ?? []), action]);
  }
  return [...byPlace].map(([place, actions]) => {
    const about = capitalised(surroundings(game, place));
    if (!ship && kindOf(actions[0]) === "move_ship") {
      const pick = () => choose({ actions: [], about: "Choose where the ship goes.", ship: place });
      return { place, kind: "movable", label: `Move this ship. ${about}`, choose: pick };
    }
    const labels = actions.map((action) => labelOf(action, game, state.view.dealt));
    const pick = () => choose({ actions, about, place, ship });
    return {
      place,
      kind: kindOf(actions[0]),
      label: `${labels.join(", or ")}. ${about}`,
      choose: pick,
    };
  });
}

/**
 * @param {Game} game
 * @param {number} kind
 */
function pickResource(game, kind) {
  if (!isPicking(game)) return document.getElementById("do-trade")?.click();
  const stock = game.phase === "discard" ? game.resources : game.bank;
  const hasRoom = total(picked) < owed(game) && picked[kind] < stock[kind];
  picked[kind] = hasRoom ? picked[kind] + 1 : 0;
  choose(null);
}

/** @param {Game} game */
const owed = (game) =>
  Math.min(game.seats[game.seat ?? 0].pending, game.phase === "take" ? total(game.bank) : Infinity);

async function askForHint() {
  const { advice, turn } = await send("advise");
  if (!advice || turn !== state.turn) return;
  const places = placesOf(advice.action);
  const ship = places.length > 1 ? places[0] : undefined;
  choose({
    actions: [advice.action],
    about: "The master would do this.",
    place: places.at(-1),
    ship,
  });
}

/** @param {Game} game */
function controlsFor(game) {
  /** @type {(action: string, options?: object) => HTMLElement} */
  const doing = (action, options) =>
    button(labelOf(action, game, state.view.dealt), () => act([action]), options);
  const back = button("Back", () => choose(null));
  if (choice)
    return [...choice.actions.map((it, index) => doing(it, { primary: index === 0 })), back];
  const guide = guideButton(game);
  if (game.legal_actions.length === 0) return [guide];
  const hint = button("Hint", askForHint, { key: "H" });
  if (isPicking(game)) {
    const actions = cardByCard(picked).map((kind) => `${game.phase} ${kind}`);
    const label = `${capitalised(game.phase)} ${actions.length} of ${owed(game)}`;
    const disabled = actions.length < owed(game);
    return [button(label, () => act(actions), { primary: true, disabled }), hint, guide];
  }
  const plain = Object.entries(KEYS).flatMap(([kind, key]) => {
    const actions = game.legal_actions.filter((action) => kindOf(action) === kind);
    const primary = ["roll", "accept", "confirm"].includes(kind);
    return actions.map((action, index) => doing(action, { key: index === 0 ? key : "", primary }));
  });
  const canTrade = total(game.resources) > 0 && (game.may_offer || game.phase === "build");
  return [
    ...plain,
    plain.length < 2 && guide,
    canTrade && button(game.offer ? "Counter" : "Trade", () => openTrade(game, act), { key: "T" }),
    hint,
    game.legal_actions.includes("end_turn") && doing("end_turn", { key: "E" }),
  ];
}

/**
 * A narrow screen shows the guide in the board's place, and only when it is asked for.
 * @param {Game} game
 */
function guideButton(game) {
  const canBuy = game.legal_actions.some((it) => ["buy_card", "wonder"].includes(kindOf(it)));
  const toggle = () => {
    isGuideOpen = !isGuideOpen;
    show();
  };
  const label = isGuideOpen ? "Board" : canBuy ? "Buy" : "Costs";
  const control = button(label, toggle, { primary: label === "Buy" });
  control.classList.add("narrow");
  return control;
}

/** @param {Game | null} game */
function tipFor(game) {
  if (choice) return choice.about;
  if (game && isPicking(game)) return "Choose them from the row of resources.";
  if (game && targets(game).length > 0) return HOW_TO_PLACE;
  return game ? (state.log.findLast((line) => !line.endsWith(" ends the turn")) ?? "") : "";
}

/**
 * @param {Game | null} game
 * @returns {[string, string][]}
 */
function marks(game) {
  const paying = (game?.board.hexes ?? []).filter(
    ([hex, , number]) => number === game?.roll && hex !== game.robber,
  );
  const pointedOut = [
    ...paying.map(([hex]) => [hex, "paying"]),
    [latest, "latest"],
    [choice?.ship, "lifted"],
  ];
  return /** @type {[string, string][]} */ (pointedOut.filter(([place]) => game && place));
}

function showExtras() {
  const { players, has_fast_bots: checked, has_review } = state.view;
  const onchange = () => send("pace", { fast: input("pace").checked });
  const pace = element("input", { type: "checkbox", id: "pace", checked, onchange });
  const ignore = element("input", {
    type: "checkbox",
    id: "ignore",
    checked: ignoresBots,
    onchange: () => {
      ignoresBots = input("ignore").checked;
      answerForPlayer();
    },
  });
  const has = (/** @type {(bot: string | null) => unknown} */ test) =>
    state.seat !== null && players.some((it) => test(it.bot));
  fill("extras", [
    has(Boolean) && element("label", {}, pace, " Fast bots"),
    has((bot) => bot === "master") && element("label", {}, ignore, " Decline bots' offers"),
    has_review && element("a", { href: reviewPath(), target: "_blank" }, "Review the last game"),
  ]);
}

function answerForPlayer() {
  const { game, players, order } = state.view;
  const isFromBot = players.some((it) => it.bot && it.seat === order[game?.turn ?? 0]);
  const isAsked = game?.legal_actions.includes("decline") && answered !== state.turn;
  if (!ignoresBots || !isFromBot || !isAsked) return;
  answered = state.turn;
  request({ type: "act", turn: state.turn, actions: ["decline"] });
}

const reviewPath = () => `/review.html#${roomId}/${state.view.game?.seat ?? 0}`;

/**
 * @param {Game | null} game
 * @param {boolean} hasShips
 */
function showDock(game, hasShips) {
  const { counts, dealt, has_review } = state.view;
  const isLive = game?.winner === null;
  const needed = counts ? `This scenario is for ${counts.join(" or ")}. ` : "";
  const invitation =
    state.seat === null ? "Take a seat to play" : `${needed}Invite friends or add bots, then start`;
  const review = game !== null && has_review && button("Review", () => open(reviewPath()));
  const controls = isLive ? controlsFor(game) : [review, ...lobbyControls(state, "Start", BOTS)];
  const isPlaying = isLive && game.seat !== null;
  showSituation({
    status: game ? statusOf(game, dealt, hasShips) : invitation,
    controls,
    question: decisionIn(game),
    leaving: isPlaying
      ? "Leave the game? A bot will take your pieces over, until you sit down again."
      : "Leave your seat?",
    away: awayIn(state),
  });
  byId("tip").textContent = tipFor(game);
}

function show() {
  const { game, dealt } = state.view;
  const layout = layoutOf(game?.seats.length ?? 0, show);
  const sign = game?.phase === "discard" ? -1 : 1;
  const showCard = (/** @type {string} */ card) => {
    const actions = game?.legal_actions.filter((action) => kindOf(action) === card) ?? [];
    const obstacle = game && actions.length === 0 ? whyUnplayable(game, card) : "";
    choose({ actions, about: `${CARD_EFFECTS[card]} ${obstacle}`.trim() });
  };
  byId("layout").className = game ? (isGuideOpen ? "guiding" : "") : "lobby";
  const pieces = game?.seats.map((it) => [it.settlements, it.cities, it.roads, it.ships]);
  const position = JSON.stringify([game?.board, game?.robber, game?.pirate, pieces]);
  showPicture(position, `/api/rooms/${roomId}/board.svg`);
  showPlayers(state);
  showHand(
    game,
    { changes, picked: picked.map((it) => sign * it) },
    (kind) => game && pickResource(game, kind),
    showCard,
  );
  if (layout) showPlaces(layout, game ? targets(game) : [], choice?.place, marks(game));
  if (layout && game)
    showGuide(game, layout.costs, dealt, (action, about) => choose({ actions: [action], about }));
  Object.assign(byId("dice"), { hidden: !game?.roll, textContent: `Rolled ${game?.roll}` });
  showExtras();
  showDock(game, layout !== null && "ship" in layout.costs);
}

/**
 * Others may act while this player is choosing, and that must not undo the choice.
 * @param {Game | null | undefined} game
 */
const decisionIn = (game) =>
  game?.legal_actions.length
    ? JSON.stringify([game.phase, game.turn, game.resources, game.offer, game.legal_actions.length])
    : "watching";

/** @param {import("./words.js").State} next */
function follow(next) {
  const [before, game] = [state?.view.game, next.view.game];
  if (decisionIn(before) !== decisionIn(game))
    [choice, picked, isGuideOpen] = [null, nothing(), false];
  const difference = RESOURCES.map((_, kind) =>
    game && before ? game.resources[kind] - before.resources[kind] : 0,
  );
  const isNewGame = game?.phase === "setup_settlement" && game.seats[0].points === 0;
  if (isNewGame) [changes, latest] = [nothing(), undefined];
  else if (difference.some(Boolean) || next.events.some((it) => it.kind === "roll"))
    changes = difference;
  latest = next.events.findLast((event) => event.place)?.place ?? latest;
  state = next;
  show();
  answerForPlayer();
}

document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  const isTyping = target instanceof Element && target.matches("#name, dialog *");
  if (isTyping || ctrlKey || metaKey || altKey) return;
  const firstPlace = /** @type {HTMLElement | null} */ (
    byId("targets").querySelector("[tabindex='0']")
  );
  if (key === "Escape" && choice) choose(null);
  if (key.toUpperCase() === "P") firstPlace?.focus();
});

join(follow);
rulesList().then((list) => list && byId("briefing").append(list));
