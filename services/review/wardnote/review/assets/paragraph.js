// One paragraph's editor: a plain text area, over a copy of its text that carries the colours.
// The browser keeps the caret, undo and dictation working, and nothing typed or pasted can become markup.

const BLANKS = /\[\[[^[\]]*\]\]|\[\[|\]\]/g;
const FIELDS = ["heading", "text"];
const PAUSE = 4000;

export const isSame = (one, other) => FIELDS.every((field) => one[field] === other[field]);

export class Paragraph {
  constructor(element) {
    this.element = element;
    this.fields = Object.fromEntries(FIELDS.map((name) => [name, element.querySelector(`[name=${name}]`)]));
    this.isDirty = false;
    this.typedAt = 0;
    this.selected = null;
    this.follow(element);
  }

  get wording() {
    return { heading: this.fields.heading.value, text: this.fields.text.value };
  }

  /** Takes on a newer rendering from the server, unless there are words here that it has not seen. */
  follow(rendered) {
    if (this.isDirty) return;
    const stored = JSON.parse(rendered.dataset.paragraph);
    Object.assign(this.element, { hidden: rendered.hidden, className: rendered.className });
    for (const field of Object.values(this.fields)) field.readOnly = rendered.querySelector("textarea").readOnly;
    this.id = stored.id;
    this.fields.heading.parentElement.hidden = !(stored.wording.heading || this.base?.heading || (stored.isOwn && !this.fields.text.readOnly));
    this.take(stored);
  }

  /** A colleague's words wait for a pause: the text must not move under someone who is typing. */
  take({ wording, sentences }) {
    if (Date.now() > this.typedAt + PAUSE || !this.element.contains(document.activeElement)) {
      for (const name of FIELDS) replaceValue(this.fields[name], wording[name]);
      this.base = wording;
    }
    this.sentences = sentences;
    this.paint();
  }

  /** Where the server's sentences lie in the text as it is now. Those that have been edited since are not found. */
  placed() {
    const text = this.fields.text.value;
    let from = 0;
    return this.sentences.flatMap((sentence) => {
      const start = text.indexOf(sentence.text, from);
      if (start < 0) return [];
      from = start + sentence.text.length;
      return [{ ...sentence, start, end: from }];
    });
  }

  sentenceAt(offset) {
    const placed = this.placed();
    return placed.find(({ start, end }) => start <= offset && offset < end) ?? placed.find(({ end }) => end === offset);
  }

  blanks() {
    if (this.element.hidden || !this.fields.text.value.trim()) return [];
    return Object.values(this.fields).flatMap((field) => blanksIn(field).map((blank) => ({ ...blank, field })));
  }

  paint() {
    paintField(this.fields.heading, []);
    paintField(this.fields.text, this.placed(), this.selected);
  }
}

export function blanksIn(field) {
  return [...field.value.matchAll(BLANKS)].map(({ index, 0: text }) => ({ start: index, end: index + text.length }));
}

function paintField(field, sentences, selected) {
  const text = field.value;
  const blanks = blanksIn(field);
  const edges = [...new Set([0, text.length, ...[...sentences, ...blanks].flatMap(({ start, end }) => [start, end])])];
  edges.sort((one, other) => one - other);
  const spans = edges.slice(1).map((end, position) => {
    const start = edges[position];
    const covers = (range) => range.start <= start && start < range.end;
    const sentence = sentences.find(covers);
    const span = document.createElement("span");
    span.textContent = text.slice(start, end);
    if (blanks.some(covers)) {
      span.className = "blank";
    } else if (field.name === "text") {
      span.classList.toggle("own", sentence ? sentence.written_by === "clinician" : /[^\s-]/.test(span.textContent));
      span.classList.toggle("selected", Boolean(sentence) && sentence.start === selected);
      if (sentence?.verdict) span.classList.add(sentence.verdict);
    }
    return span;
  });
  // The last line break keeps a line open for the caret.
  field.previousElementSibling.replaceChildren(...spans, "\n");
}

/** Changes only the part that differs, so that a colleague's edit does not move this clinician's caret. */
function replaceValue(field, text) {
  const old = field.value;
  if (old === text) return;
  if (document.activeElement !== field) return void (field.value = text);
  let start = 0;
  while (start < Math.min(old.length, text.length) && old[start] === text[start]) start++;
  let tail = 0;
  while (tail < Math.min(old.length, text.length) - start && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const caret = field.selectionEnd;
  field.setRangeText(text.slice(start, text.length - tail), start, old.length - tail, "preserve");
  if (caret <= start || caret > old.length - tail) return;
  // There are changes on both sides of the caret: it goes back behind the words that it followed.
  const behind = old.slice(Math.max(0, caret - 12), caret).trim();
  const found = text.indexOf(behind, Math.max(0, start - 12));
  if (found >= 0) field.setSelectionRange(found + behind.length, found + behind.length);
}
