// Taps, types and presses keys at random, for MonkeyIT.
const CONTROLS = 'button, a[href], summary, select, input:not([type=file])';
const KEYS = [...'0123456789bfhjnrstuxy-', 'Backspace', 'Enter', 'Escape'];
const TEXTS = ['', ' ', '0', '2', '50', '350', '500', '1,000', '-500', '1.5',
  '99999999999', 'Ada', 'Bo', 'Cy', '<b>"', '\ud83c', 'W'.repeat(41),
  '2 x odd', 'j1:1:1:1:1:0', '1 1 5 2 3 4'];

let state = 1;
function below(bound) {
  state = state * 48271 % 2147483647;
  return state % bound;
}
const any = items => items[below(items.length)];
const inView = (selector, within = document) =>
  [...within.querySelectorAll(selector)].filter(e => e.getClientRects().length);

function enter(field, value) {
  field.value = value;
  for (const type of ['input', 'change']) {
    field.dispatchEvent(new Event(type, {bubbles: true}));
  }
}

// An even choice would seldom finish a form, or stay on a page.
function choose(top) {
  const controls = inView(CONTROLS, top);
  const onward = controls.filter(e => e.matches('.primary'));
  const control = any(onward.length && !below(4) ? onward : controls);
  return control.matches('a, [data-back]') && below(3) ? any(controls)
    : control;
}

function act() {
  const dialog = document.querySelector('dialog[open]');
  if (!below(6)) {
    const key = any(KEYS);
    document.activeElement.dispatchEvent(
      new KeyboardEvent('keydown', {key, bubbles: true}));
    return key;
  }
  const control = choose(dialog || document);
  control.focus();
  if (control.matches('select')) {
    enter(control, any(control.options).value);
  } else if (control.matches('input:not([type=checkbox])')) {
    enter(control, any(TEXTS));
  } else {
    control.click();
  }
  return (control.id || control.textContent) + ' ' + (control.value || '');
}

function fault() {
  const dialog = document.querySelector('dialog[open]');
  return inView('main > section').length !== 1 ? 'not one page in view'
    : dialog && !dialog.getClientRects().length ? 'a hidden dialog is open'
    : !inView('#home-play, [data-back]').length ? 'no way back'
    : inView('#notice').some(e => e.innerText.includes('went wrong'))
      ? 'an error' : '';
}

window.print = () => {};
window.monkey = {
  // The pages that have been in view.
  seen: new Set(),

  // Returns the first fault with the steps that led to it, or an empty text.
  async run(seed, taps) {
    const steps = [];
    state = seed;
    while (steps.length < taps && !fault()) {
      inView('main > section').forEach(e => this.seen.add(e.id));
      steps.push(act());
      await new Promise(resume => setTimeout(resume));
    }
    return fault() && fault() + ' after ' + steps.join('; ');
  }
};
