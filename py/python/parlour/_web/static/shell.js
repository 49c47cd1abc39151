// What surrounds every game's board: the header, the dock, the log and the dialogs.

import { ask, button, byId, element, input, notify } from "./dom.js";
import { roomId } from "./socket.js";

/**
 * Shows a dialog. Its first button is the safe one, which Escape also chooses.
 * @param {(Node | string | false)[]} content
 * @param {string[]} choices
 * @returns {Promise<string>} the choice
 */
function dialog(content, choices) {
  const box = element("dialog", { className: "panel" }, ...content);
  // The second tap of a double tap must not answer the question that the first one raised.
  const row = element("div", { className: "bar", ariaDisabled: "true" });
  setTimeout(() => row.removeAttribute("aria-disabled"), 400);
  for (const choice of choices) {
    const onclick = () => row.ariaDisabled || box.close(choice);
    row.append(element("button", { type: "button", onclick }, choice));
  }
  box.append(row);
  document.body.append(box);
  box.showModal();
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
 */
export async function confirmed(question, yes) {
  return (await dialog([element("p", {}, question)], ["Cancel", yes])) === yes;
}

async function invite() {
  const invitation = await ask(`/api/rooms/${roomId}/invitation`);
  if (!invitation) return;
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
  document.body.prepend(element("header", {}, home, button("Invite", invite), menu));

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
