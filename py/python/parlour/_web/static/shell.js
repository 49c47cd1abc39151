// What surrounds every game's board: the header, the dock, the log and the dialogs.

import { ask, button, byId, element, input, notify } from "./dom.js";
import { roomId } from "./socket.js";

/**
 * Shows a dialog. Its first button is the safe one, which Escape also chooses.
 * @param {(Node | string | false)[]} content
 * @param {string[]} choices
 * @param {string} [className]
 * @returns {Promise<string>} the choice
 */
function dialog(content, choices, className = "") {
  const box = element("dialog", { className: `panel ${className}` }, ...content);
  const choose = (/** @type {string} */ choice) =>
    element("button", { type: "button", onclick: () => box.close(choice) }, choice);
  box.append(element("div", { className: "bar" }, ...choices.map(choose)));
  document.body.append(box);
  box.showModal();
  box.scrollTop = 0;
  return new Promise((resolve) => {
    box.onclose = () => {
      box.remove();
      resolve(box.returnValue);
    };
  });
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {{ isAboutThisTurn?: boolean }} options such a question is withdrawn when the turn passes
 */
export async function confirmed(question, yes, { isAboutThisTurn = false } = {}) {
  const className = isAboutThisTurn ? "of-turn" : "";
  return (await dialog([element("p", {}, question)], ["Cancel", yes], className)) === yes;
}

export function closeDialogsOfTheTurn() {
  for (const box of document.querySelectorAll("dialog")) if (box.matches(".of-turn")) box.close();
}

/** @returns {Promise<HTMLElement | null>} */
export async function rulesList() {
  /** @type {{ words: string[] } | null} */
  const rules = await ask(`/api/rooms/${roomId}/rules`);
  const items = rules?.words.map((sentence) => element("li", {}, sentence));
  return items ? element("ul", { className: "rules" }, ...items) : null;
}

async function showRules() {
  const list = await rulesList();
  if (list && !document.querySelector("dialog"))
    dialog([element("h2", {}, "The rules at this table"), list], ["Close"]);
}

async function invite() {
  const invitation = await ask(`/api/rooms/${roomId}/invitation`);
  if (!invitation || document.querySelector("dialog")) return;
  const title = element("h2", {}, "Invite friends");
  if (invitation.url === null) {
    const command = element("code", {}, "parlour serve --host 0.0.0.0");
    const advice =
      "Only this machine can join. For friends on your network, start the server with ";
    dialog([title, element("p", {}, advice, command)], ["Close"]);
    return;
  }
  const link = element("input", { value: invitation.url, readOnly: true, ariaLabel: "Link" });
  const copy = button("Copy the link", async () => {
    link.select();
    // Browsers give the newer clipboard only to secure pages, and a home network's are not.
    const copying = navigator.clipboard?.writeText(link.value).then(() => true);
    const isCopied = (await copying?.catch(() => false)) || document.execCommand("copy");
    copy.textContent = isCopied ? "Copied" : "Copy it from the box";
  });
  const code = element("img", { src: invitation.qr, alt: "A QR code of the link" });
  dialog([title, code, link, element("p", {}, copy)], ["Close"]);
}

function toggleMenu() {
  byId("menu").ariaExpanded = `${document.body.classList.toggle("menu-open")}`;
  byId("log").scrollTop = byId("log").scrollHeight;
}

export function closeMenu() {
  if (document.body.classList.contains("menu-open")) toggleMenu();
}

/** @param {(name: string) => void} onSit */
export function buildShell(onSit) {
  const home = element("h1", {}, element("a", { href: "/" }, "parlour"));
  const menu = Object.assign(button("Menu", toggleMenu), { id: "menu", ariaExpanded: "false" });
  document.body.prepend(
    element("header", {}, home, button("Rules", showRules), button("Invite", invite), menu),
  );

  const name = element("input", { id: "name", placeholder: "Your name", ariaLabel: "Your name" });
  name.setAttribute("autocomplete", "nickname");
  name.value = localStorage.getItem("name") ?? "";
  const submit = element("button", { className: "primary" }, "Sit down");
  const form = element("form", { id: "sit", className: "bar", hidden: true }, name, submit);
  form.onsubmit = (event) => {
    event.preventDefault();
    localStorage.setItem("name", input("name").value);
    onSit(input("name").value);
  };

  const status = element("span", { id: "status", role: "status" }, "Connecting…");
  const dock = element(
    "section",
    { id: "dock", ariaLabel: "Your moves" },
    element("p", { id: "news", role: "status" }),
    element("p", { className: "status" }, status, " ", element("span", { id: "clock" })),
    element("p", { id: "notice", role: "alert", onclick: () => notify("") }),
    element("p", { id: "tip", role: "status" }),
    form,
    element("div", { id: "controls", className: "bar" }),
  );
  const log = element("ol", { id: "log", role: "log", ariaLabel: "Log", tabIndex: 0 });
  const seatButtons = element("div", { id: "seat-buttons" });
  const side = element(
    "aside",
    { id: "side", className: "panel" },
    byId("extras"),
    seatButtons,
    log,
  );
  document.body.append(dock, side);
}

/**
 * Sets `--unit` on the board to the most pixels with which its layout fits, whenever either changes.
 * @param {number} least
 * @param {number} most
 * @returns {() => void} what to call after drawing
 */
export function fitBoard(least, most) {
  const [board, layout] = [byId("board"), byId("layout")];
  const scale = () => {
    const { paddingTop, paddingBottom } = getComputedStyle(board);
    const room = board.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
    let [fits, tooBig] = [least, most + 1];
    while (tooBig - fits > 1) {
      const unit = Math.floor((fits + tooBig) / 2);
      board.style.setProperty("--unit", `${unit}px`);
      if (layout.offsetHeight <= room + 1) fits = unit;
      else tooBig = unit;
    }
    board.style.setProperty("--unit", `${fits}px`);
    return fits;
  };
  const fit = () => {
    board.classList.remove("crowded");
    if (scale() >= least * 1.6) return;
    // The page's style then leaves out what it can spare.
    board.classList.add("crowded");
    scale();
  };
  new ResizeObserver(fit).observe(board, { box: "border-box" });
  return fit;
}
