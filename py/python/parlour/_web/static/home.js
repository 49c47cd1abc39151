import { ask } from "./dom.js";

/** @param {HTMLInputElement | HTMLSelectElement} field */
function fieldValue(field) {
  if (field instanceof HTMLInputElement && field.type === "checkbox") return field.checked;
  return field.type === "number" ? Number(field.value) : field.value;
}

for (const form of document.forms) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    const fields = [...form.querySelectorAll("input"), ...form.querySelectorAll("select")];
    const { turn_seconds, ...rules } = Object.fromEntries(
      fields.map((it) => [it.name, fieldValue(it)]),
    );
    const room = await ask("/api/rooms", { game: form.id, rules, turn_seconds });
    if (room) location.assign(`/room/${room.id}`);
  };
}
