// The form for the page's scope, in which both the check and the user's own run take place.
/* exported ScopeForm */

class ScopeForm {
  /** @param {ProtocolPage} page */
  constructor(page) {
    this.page = page;
    this.form = find(document, ".scope-form", HTMLFormElement);
    this.tool = new Tool("scope", "Scope…", "", () =>
      this.form.hidden ? this.open() : this.close(),
    );
    this.tool.button.ariaExpanded = "false";
    /** @type {ScopeData} */
    this.shown = { settings: {}, defaults: {} };
    this.form.addEventListener("submit", (submit) => {
      submit.preventDefault();
      inTurn(() => this.apply());
    });
    this.form.addEventListener("keydown", (press) => press.key === "Escape" && this.close());
  }

  /** Fills the form only as it opens, so that a step does not erase what was typed. */
  async open() {
    const run = this.page.editor.run();
    /** @type {Answer<PlayedRun>} */
    const { value } = await this.page.ask("play", run && firstSteps(run, 0));
    if (value) {
      this.shown = value.run.scope;
      const fields = value.settings.map(({ name, help }) => this.field(name, help));
      this.form.replaceChildren(...fields, element("button", "Check and step in this scope"));
      this.form.hidden = false;
      this.tool.button.ariaExpanded = "true";
      find(this.form, "[name]", HTMLElement).focus();
    }
  }

  close() {
    if (!this.form.hidden) {
      this.form.hidden = true;
      this.tool.button.ariaExpanded = "false";
      this.tool.button.focus();
    }
  }

  async apply() {
    const typed = [...new FormData(this.form)].map(([name, text]) => [name, `${text}`.trim()]);
    const settings = { ...this.shown.settings, ...Object.fromEntries(typed) };
    const scope = { ...this.shown, settings };
    const failure = await this.page.choose({ scope, isWholePlan: false });
    this.form.querySelector(".failure")?.remove();
    if (failure) {
      this.form.append(failureView(failure));
    } else {
      this.close();
    }
  }

  /**
   * @param {string} name
   * @param {string} help
   */
  field(name, help) {
    const field =
      name === "network" ? document.createElement("select") : document.createElement("input");
    if (field instanceof HTMLSelectElement) {
      field.append(new Option("fifo"), new Option("reorder"));
    }
    field.name = name;
    field.value = this.shown.settings[name];
    field.autocomplete = "off";
    const label = element("label", name, field);
    label.title = help;
    return label;
  }
}
