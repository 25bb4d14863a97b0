// Finds a figure's events by their whole text, which a label may cut short.
"use strict";
/* exported EventSearch */

class EventSearch {
  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    this.field = find(viewer.section, ".search", HTMLInputElement);
    this.card = find(viewer.section, ".matches", HTMLElement);
    this.heading = element("h4");
    this.heading.ariaLive = "polite";
    this.list = element("ul");
    /** @type {number[]} */
    this.matches = [];
    this.position = 0;
    this.field.addEventListener("input", () => this.update());
    this.field.addEventListener("keydown", (press) => {
      if (press.key === "Enter") {
        this.show(this.position + (press.shiftKey ? -1 : 1));
      }
    });
    onEventButton(this.card, (event) => {
      viewer.choose(event);
      this.show(this.matches.indexOf(event));
    });
  }

  update() {
    const { run, drawings } = this.viewer;
    const query = this.field.value.trim();
    this.matches = query ? eventsMatching(run, query) : [];
    drawings.forEach((drawing) => drawing.showMatches(new Set(this.matches)));
    this.list.replaceChildren(
      ...this.matches.map((id) => element("li", eventButton(id, describe(run.events[id])))),
    );
    this.heading.textContent = "No event matches";
    this.card.replaceChildren(...(query ? [this.heading, this.list] : []));
    this.show(0);
  }

  /** @param {number} position among the matches; it wraps around */
  show(position) {
    const count = this.matches.length;
    if (count === 0) {
      return;
    }
    this.position = (position + count) % count;
    const more = count > 1 ? "; Enter for the next" : "";
    this.heading.textContent = `Match ${this.position + 1} of ${count}${more}`;
    const item = this.list.children[this.position];
    this.list.querySelector(".shown")?.classList.remove("shown");
    item.classList.add("shown");
    this.viewer.goTo(this.viewer.run.events[this.matches[this.position]].step, false);
    scrollWithin(this.list, item.previousElementSibling ?? item);
  }
}

/**
 * The events with the phrase, in any letter case; if there are none, those with all its words.
 *
 * @param {Run} run
 * @param {string} query
 */
function eventsMatching(run, query) {
  const parts = run.events.map((event) => [
    run.processes[event.process].name,
    describe(event),
    event.printed,
  ]);
  for (const { send, receipt, label } of run.messages) {
    parts[send].push(label);
    parts[receipt]?.push(label);
  }
  const texts = parts.map((own) => own.join("\n").toLowerCase());
  /** @param {string[]} phrases */
  const having = (phrases) =>
    texts.flatMap((text, id) => (phrases.every((phrase) => text.includes(phrase)) ? [id] : []));
  const exact = having([query.toLowerCase()]);
  return exact.length > 0 ? exact : having(query.toLowerCase().split(/\s+/));
}
