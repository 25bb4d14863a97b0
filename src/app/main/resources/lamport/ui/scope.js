// The form for the scope of the user's own run.
/* exported ScopeForm */

class ScopeForm {
  /** @param {(settings: Record<string, string>) => unknown} apply */
  constructor(apply) {
    this.form = find(document, ".scope-form", HTMLFormElement);
    this.tool = new Tool("scope", "Scope…", "", () => this.setOpen(Boolean(this.form.hidden)));
    this.tool.button.ariaExpanded = "false";
    this.form.addEventListener("submit", (submit) => {
      submit.preventDefault();
      const typed = [...new FormData(this.form)].map(([name, text]) => [name, `${text}`.trim()]);
      inTurn(() => apply(Object.fromEntries(typed)));
    });
    this.form.addEventListener("keydown", (press) => press.key === "Escape" && this.setOpen(false));
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    this.form.hidden = !isOpen;
    this.tool.button.ariaExpanded = String(isOpen);
    (isOpen ? find(this.form, "[name]", HTMLElement) : this.tool.button).focus();
  }

  /** @param {PlayedRun} played */
  show({ settings, run }) {
    const fields = settings.map(({ name, help }) => {
      const field =
        name === "network" ? document.createElement("select") : document.createElement("input");
      if (field instanceof HTMLSelectElement) {
        field.append(new Option("fifo"), new Option("reorder"));
      }
      field.name = name;
      field.value = run.scope[name];
      field.autocomplete = "off";
      const label = element("label", name, field);
      label.title = help;
      return label;
    });
    this.form.replaceChildren(...fields, element("button", "Apply to your run"));
  }
}
