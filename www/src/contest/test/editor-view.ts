// CodeMirror, set up for C++ in the page's colours.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import {
  bracketMatching,
  HighlightStyle,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, type Line } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Diagnostic } from "../compiler/diagnostics";

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--focus)" },
  { tag: tags.typeName, color: "var(--accent)" },
  { tag: [tags.number, tags.bool, tags.string, tags.character], color: "var(--gold)" },
  { tag: [tags.comment, tags.processingInstruction, tags.meta], color: "var(--muted)" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--text)" },
  ".cm-gutters": { border: "none", background: "var(--sunken)", color: "var(--muted)" },
  ".cm-placeholder": { color: "var(--muted)", whiteSpace: "pre-wrap" },
  ".cm-tooltip": { border: "1px solid var(--edge)", background: "var(--surface)" },
  ".cm-lintRange-error": { backgroundColor: "var(--bad-soft)" },
  ".cm-lintRange-warning": { backgroundColor: "var(--warn-soft)" },
});

export interface EditorOptions {
  text: string;
  mostLength: number;
  onChange(text: string): void;
  onTooLong(): void;
  onFile(file: File): void;
  onRun(): void;
}

export interface Editor {
  setText(text: string): void;
  setWords(words: { label: string; hint: string; help: string }): void;
  /** Underlines those that have a line. They then move with the text. */
  mark(diagnostics: Diagnostic[]): void;
  showLine(line: number): void;
  destroy(): void;
}

/** The part of a line from a diagnostic's column, or else from its first word. */
function startOf(line: Line, column: number | undefined): number {
  if (column === undefined) return line.from + Math.max(0, line.text.search(/\S/));
  const before = new TextEncoder().encode(line.text).subarray(0, column - 1);
  // A missing semicolon is placed past the line's end, where there is nothing to underline.
  return (
    line.from + Math.max(0, Math.min(new TextDecoder().decode(before).length, line.length - 1))
  );
}

/**
 * Only the lines near the screen are drawn, so the browser's own "select all" reaches only those.
 * Until CodeMirror has heard of such a selection, it is known by covering all that is drawn.
 */
function partSelected(range: Range, view: EditorView): { from: number; to: number } {
  const from = view.posAtDOM(range.startContainer, range.startOffset);
  const to = view.posAtDOM(range.endContainer, range.endOffset);
  const { selection, doc } = view.state;
  const isKnown = selection.main.from === from && selection.main.to === to;
  const coversDrawn = from <= view.viewport.from && to >= view.viewport.to;
  return coversDrawn && !isKnown ? { from: 0, to: doc.length } : { from, to };
}

/**
 * Left to replace coloured text itself, Chromium writes inline styles, which the page's policy
 * refuses with an error. No other browser has a shadow root's `getSelection`, or the fault.
 */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const selection = (view.root as Partial<Document>).getSelection?.();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (inputType !== "insertText" || !data || !range || range.collapsed) return false;
  const { from, to } = partSelected(range, view);
  const insert = view.state.toText(data);
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
}

function behaviour({ mostLength, onChange, onTooLong, onFile, onRun }: EditorOptions): Extension {
  function run(): boolean {
    onRun();
    return true;
  }
  return [
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorState.transactionFilter.of((change) => {
      if (change.newDoc.length <= Math.max(mostLength, change.startState.doc.length)) return change;
      onTooLong();
      return [];
    }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onChange(state.doc.toString());
    }),
    EditorView.domEventHandlers({
      beforeinput: typeOverSelection,
      // CodeMirror would insert the file at the pointer, and read it as UTF-8 whatever it is.
      drop({ dataTransfer }) {
        const file = dataTransfer?.files[0];
        if (file) onFile(file);
        return file !== undefined;
      },
    }),
  ];
}

export function createEditor(host: HTMLElement, options: EditorOptions): Editor {
  // In a document CodeMirror writes a <style>, which the page's policy forbids. In a shadow root it
  // adopts a style sheet instead.
  const root = host.attachShadow({ mode: "open" });
  const words = new Compartment();
  const view = new EditorView({
    root,
    parent: root,
    doc: options.text,
    extensions: [
      [lineNumbers(), history(), bracketMatching(), indentUnit.of("    ")],
      [cpp(), syntaxHighlighting(COLOURS), THEME],
      [behaviour(options), words.of([])],
    ],
  });
  // From outside, the host does not look like a text field, so the page would act on these too.
  for (const type of ["keydown", "paste"]) {
    host.addEventListener(type, (event) => event.stopPropagation());
  }
  host.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) event.stopPropagation();
  });
  const lineOf = (line: number): Line => view.state.doc.line(Math.min(line, view.state.doc.lines));

  return {
    setText(text) {
      if (text === view.state.doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        filter: false,
      });
    },
    setWords({ label, hint, help }) {
      const attributes = { "aria-label": label, "aria-description": help, tabindex: "0" };
      const extensions = [EditorView.contentAttributes.of(attributes), placeholder(hint)];
      view.dispatch({ effects: words.reconfigure(extensions) });
    },
    mark(diagnostics) {
      const marks = diagnostics.flatMap(({ line, column, severity, message }) =>
        line
          ? [{ from: startOf(lineOf(line), column), to: lineOf(line).to, severity, message }]
          : [],
      );
      view.dispatch(setDiagnostics(view.state, marks));
    },
    showLine(number) {
      const anchor = startOf(lineOf(number), undefined);
      const effects = EditorView.scrollIntoView(anchor, { y: "center" });
      view.dispatch({ selection: { anchor }, effects });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
