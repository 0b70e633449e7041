// The box for a program: CodeMirror, with one line lit. styles/program.css has its colours.
/** @import { Language } from "./runtimes.js" */
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, countColumn, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const LANGUAGES = { python: pythonLanguage, javascript: javascriptLanguage };

/** Tells the style sheet how far each line is indented, so that its rest can hang under its start. */
const indents = EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  const marks = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { text, from } = doc.line(number);
    const indent = countColumn(text, tabSize, text.length - text.trimStart().length);
    if (indent > 0) marks.push(Decoration.line({ attributes: { style: `--indent:${indent}ch` } }).range(from));
  }
  return Decoration.set(marks);
});

export class Editor {
  #view;
  #opensAtEnd;
  #setup = new Compartment();
  #lit = new Compartment();
  #shown = { setup: "", lit: "" };

  /**
   * @param {HTMLElement} parent
   * @param {(code: string) => void} onEdit
   * @param {() => void} onRun
   * @param {boolean} opensAtEnd
   */
  constructor(parent, onEdit, onRun, opensAtEnd) {
    this.#opensAtEnd = opensAtEnd;
    const run = () => {
      onRun();
      return true;
    };
    this.#view = new EditorView({
      parent,
      extensions: [
        lineNumbers(),
        history(),
        EditorView.lineWrapping,
        indents,
        indentOnInput(),
        indentUnit.of("    "),
        syntaxHighlighting(classHighlighter),
        keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        this.#setup.of([]),
        this.#lit.of([]),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions[0].annotation(Transaction.remote)) onEdit(state.doc.toString());
        }),
        // Tab indents once the reader types or clicks here. One who is only tabbing through is not caught.
        EditorView.domEventObservers({
          focus: (_, view) => view.setTabFocusMode(true),
          pointerup: (_, view) => view.setTabFocusMode(false),
          beforeinput: (_, view) => view.setTabFocusMode(false),
        }),
      ],
    });
  }

  /**
   * @param {string} code
   * @param {Language} language
   * @param {string} label
   * @param {string} hint Shown while it is empty.
   */
  show(code, language, label, hint) {
    const view = this.#view;
    if (code !== view.state.doc.toString()) {
      const annotations = [Transaction.remote.of(true), isolateHistory.of("full")];
      const changes = { from: 0, to: view.state.doc.length, insert: code };
      view.dispatch({ changes, annotations, selection: { anchor: 0 }, scrollIntoView: view.hasFocus });
      view.scrollDOM.scrollTo(0, 0);
      if (this.#opensAtEnd) {
        view.requestMeasure({ read: () => view.contentHeight, write: (height) => view.scrollDOM.scrollTo(0, height) });
      }
      this.#shown.lit = "";
    }
    if (this.#shown.setup === language + label) return;
    this.#shown.setup = language + label;
    const setup = [
      LANGUAGES[language],
      placeholder(hint),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    ];
    view.dispatch({ effects: this.#setup.reconfigure(setup) });
  }

  /**
   * Lights a line, and scrolls the box to it. The page does not move.
   * @param {number} number From 1, or 0 for none.
   * @param {boolean} isFault
   */
  light(number, isFault) {
    const view = this.#view;
    if (this.#shown.lit === `${number} ${isFault}`) return;
    this.#shown.lit = `${number} ${isFault}`;
    if (number < 1 || number > view.state.doc.lines) return view.dispatch({ effects: this.#lit.reconfigure([]) });
    const mark = Decoration.line({ class: isFault ? "lit-line faulty-line" : "lit-line" });
    const lines = EditorView.decorations.compute(["doc"], ({ doc }) =>
      number <= doc.lines ? Decoration.set(mark.range(doc.line(number).from)) : Decoration.none,
    );
    view.dispatch({ effects: this.#lit.reconfigure(lines) });
    view.requestMeasure({
      read: () => view.lineBlockAt(view.state.doc.line(Math.min(number, view.state.doc.lines)).from),
      write: ({ top, bottom, height }) => {
        const box = view.scrollDOM;
        const isInView = top >= box.scrollTop + height && bottom <= box.scrollTop + box.clientHeight - 2 * height;
        if (!isInView) box.scrollTop = top - box.clientHeight / 2;
      },
    });
  }

  /** @param {string} key One of the row of keys: an arrow that changes the indent, or a sign to type. */
  press(key) {
    const view = this.#view;
    view.focus();
    if (key === "⇥") indentMore(view);
    else if (key === "⇤") indentLess(view);
    else view.dispatch(view.state.replaceSelection(key), { userEvent: "input.type", scrollIntoView: true });
  }

  end() {
    this.#view.destroy();
  }
}
