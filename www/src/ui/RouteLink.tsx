import type { AnchorHTMLAttributes, JSX } from "preact";
import { addressOf, type Route } from "../platform/address";
import { go } from "../state/navigation";

type Props = { to: Route; onFollow?(): void } & Pick<
  AnchorHTMLAttributes<HTMLAnchorElement>,
  "class" | "children" | "title" | "aria-current" | "aria-label"
>;

/** A real link, so that it can open in a new tab, which a plain click follows without a reload. */
export function RouteLink({ to, onFollow, ...rest }: Props): JSX.Element {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onFollow?.();
    if (!rest["aria-current"]) go(to);
  }

  return <a href={addressOf(to)} onClick={follow} {...rest} />;
}
