import type { ButtonHTMLAttributes, JSX } from "preact";

/** `path` is stroked in a box of 24 by 24. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "icon"> {
  icon?: string;
  kind?: "primary" | "quiet";
  class?: string;
}

export function Button({ icon, kind, class: extra, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={["button", kind, extra].filter(Boolean).join(" ")} {...rest}>
      {icon && <Icon path={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  class: extra = "",
  ...rest
}: ButtonProps & { icon: string; label: string }): JSX.Element {
  return (
    <Button kind="quiet" class={`round ${extra}`} aria-label={label} title={label} {...rest} />
  );
}
