// The page as a guest's phone: the door, and the link to a host over the network.

import { hint, join, press, Refusal, watch } from "./connection.js";
import { isLive, setLive } from "./controls.js";
import { byId, dialog, write } from "./dom.js";
import { changed, cutOff, forgetTable, leave, useLink } from "./game.js";
import { recall, remember } from "./memory.js";

const nameField = /** @type {HTMLInputElement} */ (byId("name"));

function choices() {
  const hints = recall("coach") === "true";
  return { sound: recall("muted") !== "true", motion: true, speed: "normal", hints };
}

useLink({
  choices,
  coach: async () => (choices().hints ? hint() : null),
  async toggle(choice) {
    const key = choice === "sound" ? "muted" : "coach";
    remember(key, String(recall(key) !== "true"));
  },
  async send(command, ticket) {
    try {
      return (await press(command, ticket)).error;
    } catch (error) {
      connect();
      return error instanceof Refusal ? error.message : "The host did not answer that.";
    }
  },
});

function connect() {
  watch({
    changed(update, isWhole) {
      write(byId("trouble"), "");
      byId("door").hidden = true;
      byId("game").hidden = false;
      changed(update, isWhole);
    },
    cutOff(reason) {
      write(byId("trouble"), reason);
      cutOff();
    },
    unseated,
  });
}

function unseated() {
  const hadSeat = forgetTable();
  if (hadSeat) write(byId("refusal"), "You no longer have a seat at this table.");
  for (const each of document.querySelectorAll("dialog")) each.close();
  write(byId("trouble"), "");
  byId("game").hidden = true;
  byId("door").hidden = false;
  nameField.value ||= recall("name");
  if (hadSeat) byId("join").focus();
}

byId("door").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!isLive(byId("join"))) return;
  setLive(byId("join"), false);
  try {
    await join(nameField.value);
    remember("name", nameField.value);
    write(byId("refusal"), "");
    connect();
  } catch (error) {
    const reason = error instanceof Refusal ? error.message : "The host cannot be reached.";
    write(byId("refusal"), reason);
  }
  setLive(byId("join"), true);
});

byId("label").addEventListener("click", () => dialog("menu").showModal());
byId("ask-to-leave").addEventListener("click", () => dialog("leaving").showModal());
byId("leave").addEventListener("click", leave);

document.addEventListener("visibilitychange", () => document.hidden || connect());
for (const name of ["pageshow", "online", "offline"]) addEventListener(name, connect);
