import type { JSX } from "preact";
import { t } from "./strings";
import { MOST_LEAVES, type Tree, type TreeNode } from "./tree";

const WIDTH = 480;
const HEIGHT = 190;
const MARGIN = 10;
/** A young tree is not stretched over the whole width. */
const LEAST_LEAVES = 14;

export function TreeView({ tree }: { tree: Tree }): JSX.Element {
  const newest = tree.path.at(-1)?.last ?? 0;
  const oldest = Math.max(0, newest - MOST_LEAVES + 1);
  const spacing = (WIDTH - 2 * MARGIN) / Math.max(LEAST_LEAVES, newest - oldest + 1);
  const xOf = ({ first, last }: TreeNode): number =>
    MARGIN + spacing * ((Math.max(first, oldest) + last) / 2 - oldest + 0.5);
  const yOf = ({ level }: TreeNode): number =>
    MARGIN + (level * (HEIGHT - 2 * MARGIN)) / tree.depth;
  const edges = (nodes: TreeNode[]): string =>
    nodes
      .map(
        (node) =>
          node.parent && `M${xOf(node.parent)} ${yOf(node.parent)}L${xOf(node)} ${yOf(node)}`,
      )
      .join("");
  const radius = Math.min(6, Math.max(2.4, spacing * 0.42));

  return (
    <svg class="learn-tree" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t.tree}>
      <path d={edges(tree.nodes)} />
      <path class="present" d={edges(tree.path)} />
      {tree.nodes.map((node) => (
        <circle
          key={`${node.level} ${node.first}`}
          data-branch={node.code}
          cx={xOf(node)}
          cy={yOf(node)}
          r={node === tree.path.at(-1) ? 8 : radius}
        />
      ))}
    </svg>
  );
}
