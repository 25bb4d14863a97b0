// Highlights the current step and the selection in a diagram that Diagram.java has drawn.
"use strict";
/* exported Drawing */

const WIDEST_SHADE = 52;
const SHADE_GAP = 6;
const SHADE_REACH = 15;

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${selector}`);
  }
  return found;
}

class Drawing {
  /**
   * @param {Run} run
   * @param {SVGSVGElement} svg
   */
  constructor(run, svg) {
    this.run = run;
    this.svg = svg;
    /** @type {SVGGElement[]} */
    this.events = [...svg.querySelectorAll("g")].filter((group) => "event" in group.dataset);
    this.places = this.events.map((event) => {
      const { e: x, f: y } = event.transform.baseVal.getItem(0).matrix;
      return { x, y };
    });
    const byId = new Map(run.messages.map((message) => [String(message.id), message]));
    this.messages = [...svg.querySelectorAll("g")].flatMap((part) => {
      const message = byId.get(part.dataset.message ?? "");
      return message ? [{ part, message }] : [];
    });
  }

  /**
   * @param {number} step
   * @param {boolean} fadesLater
   */
  showStep(step, fadesLater) {
    this.run.events.forEach((event, id) => {
      this.events[id].classList.toggle("later", fadesLater && event.step > step);
      this.events[id].classList.toggle("current", event.step === step);
    });
    for (const { part, message } of this.messages) {
      part.classList.toggle("later", fadesLater && message.enters > step);
      part.classList.toggle("current", message.enters === step || message.leaves === step);
    }
    this.svg.querySelector(".row.current")?.classList.remove("current");
    this.svg.querySelector(`[data-step="${step}"]`)?.classList.add("current");
  }

  /**
   * @param {number[]} chosen
   * @param {number[]} chain
   */
  showChoice(chosen, chain) {
    // Shade the past and future only if no chain is shown, since the shading would hide it.
    const centre = chain.length === 0 ? chosen[0] : undefined;
    this.events.forEach((event, id) => {
      event.classList.toggle("chosen", chosen.includes(id));
      event.classList.toggle("past", centre !== undefined && happenedBefore(this.run, id, centre));
      event.classList.toggle(
        "future",
        centre !== undefined && happenedBefore(this.run, centre, id),
      );
    });
    find(this.svg, ".shading", SVGGElement).replaceChildren(
      ...this.run.processes.flatMap((_, p) => [
        ...this.shade(p, "past"),
        ...this.shade(p, "future"),
      ]),
    );
    this.showChain(chain);
  }

  /** @param {Set<number>} matches */
  showMatches(matches) {
    this.events.forEach((event, id) => event.classList.toggle("match", matches.has(id)));
  }

  /** @param {number[]} chain */
  showChain(chain) {
    for (const { part, message } of this.messages) {
      const link = chain.indexOf(message.send);
      part.classList.toggle("chain", link >= 0 && chain[link + 1] === message.receipt);
    }
    const stretches = chain.slice(1).flatMap((event, i) => {
      const [from, to] = [this.places[chain[i]], this.places[event]];
      return from.x === to.x ? [this.path("", `M${from.x} ${from.y}V${to.y}`)] : [];
    });
    find(this.svg, ".chain-along", SVGGElement).replaceChildren(...stretches);
  }

  /**
   * The part of a process's line that lies in the past or in the future, if any does.
   *
   * @param {number} process
   * @param {"past" | "future"} side
   */
  shade(process, side) {
    const places = this.places.filter(
      (_, id) =>
        this.run.events[id].process === process && this.events[id].classList.contains(side),
    );
    if (places.length === 0) {
      return [];
    }
    const top = side === "past" ? 0 : places[0].y - SHADE_REACH;
    const end =
      side === "past" ? places[places.length - 1].y + SHADE_REACH : this.svg.viewBox.baseVal.height;
    const width = Math.min(WIDEST_SHADE, Number(this.svg.dataset.laneWidth) - SHADE_GAP);
    const left = places[0].x - width / 2;
    return [this.path(side, `M${left} ${top}h${width}V${end}H${left}Z`)];
  }

  /**
   * @param {string} className
   * @param {string} outline
   */
  path(className, outline) {
    const path = document.createElementNS(this.svg.namespaceURI, "path");
    path.setAttribute("class", className);
    path.setAttribute("d", outline);
    return path;
  }
}
