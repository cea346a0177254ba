// `examples.html`: live examples of <mayan-board>, each beside its source.

import { type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "../ui/base.css";
import "../element";
import { askedFor } from "../platform/address";
import { followSystem, themeName } from "../state/settings";
import { CopyButton } from "../ui/CopyButton";
import { Toasts } from "../ui/NoticeViews";
import { mainPageLink, scriptTag } from "../ui/snippet";
import { askedLanguage, language, languageOf } from "../ui/text/language";
import { type Example, examples } from "./examples";
import "./examples.css";
import { t } from "./strings";

function Source({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <figure class="example-source" aria-label={t.sourceOf(title)}>
      <pre class="mono">{text}</pre>
      <CopyButton text={text} label={t.copy} />
    </figure>
  );
}

function Section({ name, html, css, script }: Example): JSX.Element {
  const live = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css ?? "");
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    if (live.current) live.current.innerHTML = html;
    script?.run();
  }, []);
  const [title = "", text] = t.examples[name];
  const parts = [
    css && `<style>\n${css}\n</style>`,
    html,
    script && `<script type="module">\n${script.source}</script>`,
  ];
  return (
    <section id={name}>
      <h2>{title}</h2>
      <p class="muted">{text}</p>
      <div class="example">
        <div ref={live} class="example-live" />
        <Source title={title} text={parts.filter(Boolean).join("\n")} />
      </div>
    </section>
  );
}

function Examples(): JSX.Element {
  return (
    <>
      <nav class="row">
        <a href={mainPageLink({ page: "solve" })}>{t.home}</a>
        <a href={`?lang=${t.other.lang}`} lang={t.other.lang}>
          {t.other.label}
        </a>
      </nav>
      <h1>{t.title}</h1>
      <p>{t.setUp}</p>
      <Source title="element.js" text={scriptTag()} />
      <p class="hint">{t.bundler}</p>
      {examples().map((example) => (
        <Section key={example.name} {...example} />
      ))}
      <Toasts />
    </>
  );
}

followSystem();
askedLanguage.value = languageOf(askedFor("lang"));
document.documentElement.lang = language.value;
document.title = t.title;
themeName.subscribe((name) => {
  document.documentElement.dataset.theme = name;
});
const root = document.getElementById("examples");
if (root) render(<Examples />, root);
