// The numbers that have a − and a + beside them, as `counter` in templates/parts.html draws them.

/**
 * @param {HTMLFormElement} form
 * @param {() => unknown} onStep
 */
export function listenToCounters(form, onStep) {
  form.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.validity.rangeOverflow)
      target.value = target.max;
  });
  for (const button of form.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => {
      const step = Number(button.getAttribute("data-step"));
      button.parentElement?.querySelector("input")?.stepUp(step);
      onStep();
    });
  }
}
