// One press does one thing, however it is repeated. Every button and form goes through here.
import { useRef, useState } from "../vendor/hooks.js";

/** @param {Event} event */
function swallow(event) {
  if (!(event.target instanceof Element && event.target.closest("button"))) return;
  event.preventDefault();
  event.stopPropagation();
}

// The second click of a double-click may land on another button, which has moved under the pointer.
addEventListener("click", (event) => event.detail > 1 && swallow(event), { capture: true });
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), { capture: true });

/**
 * Returns whether an action is under way, and a function that runs one unless another is.
 * An action that returns a promise is under way until that settles.
 * @param {number} [lingerMs] and for this much longer
 * @returns {[boolean, (act: () => unknown) => void]}
 */
export function useOnce(lingerMs = 0) {
  const [busy, setBusy] = useState(false);
  const running = useRef(false); // state changes only with the next draw
  const set = (/** @type {boolean} */ now) => setBusy((running.current = now));
  return [busy, (act) => {
    if (running.current) return;
    const outcome = act();
    if (!(outcome instanceof Promise)) return;
    set(true);
    outcome.finally(() => setTimeout(() => set(false), lingerMs));
  }];
}
