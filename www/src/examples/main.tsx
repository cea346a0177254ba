// `examples.html`: live examples of <mayan-board>, each beside its source.

import { type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "../ui/base.css";
import "../element";
import { askedFor } from "../platform/address";
import { followSystem } from "../state/settings";
import { CopyButton } from "../ui/CopyButton";
import { Toasts } from "../ui/NoticeViews";
import { applyPreferences } from "../ui/preferences";
import { localWarning, scriptTag } from "../ui/snippet";
import { language } from "../ui/text/language";
import { type Example, examples } from "./examples";
import "./examples.css";
import { t } from "./strings";

function Source({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <figure class="example-source" aria-label={t.sourceOf(title)}>
      <CopyButton text={text} />
      <pre class="mono">{text}</pre>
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
  const warning = localWarning();
  return (
    <>
      <nav class="row">
        <a href={askedFor("lang") ? `./?lang=${language.value}` : "./"}>{t.home}</a>
        <a href={`?lang=${t.other.lang}`} lang={t.other.lang}>
          {t.other.label}
        </a>
      </nav>
      <h1>{t.title}</h1>
      <p>{t.setUp}</p>
      <Source title="element.js" text={scriptTag()} />
      {warning && <p class="note warn">{warning}</p>}
      <p class="hint">{t.bundler}</p>
      <p class="hint">{t.ownBoard}</p>
      {examples().map((example) => (
        <Section key={example.name} {...example} />
      ))}
      <Toasts />
    </>
  );
}

followSystem();
applyPreferences();
document.title = t.title;

const root = document.getElementById("examples");
if (root) render(<Examples />, root);
