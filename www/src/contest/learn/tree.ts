// The latest part of a search's tree. Leaves stand side by side in the order they were reached.

import type { Branch, Tried } from "#internal";

export interface TreeNode {
  parent: TreeNode | undefined;
  level: number;
  code: Branch["code"];
  /** The places, among all leaves so far, of the first and the last leaf under it. */
  first: number;
  last: number;
}

export interface Tree {
  /** The length of the lists being searched. */
  depth: number;
  /** The root first. */
  nodes: TreeNode[];
  /** From the root to the node last tried. */
  path: TreeNode[];
  leaves: number;
}

/** Older leaves are dropped, with the branches that lead only to them. */
export const MOST_LEAVES = 90;

export function emptyTree(depth = 1): Tree {
  const root: TreeNode = { parent: undefined, level: 0, code: "deeper", first: 0, last: 0 };
  return { depth, nodes: [root], path: [root], leaves: 0 };
}

/** Adds a move. A search that has gone on to longer lists starts a new tree. */
export function grown(old: Tree, { line, depth, branch }: Tried): Tree {
  const tree = depth === old.depth ? old : emptyTree(depth);
  const above = tree.path.slice(0, line.length);
  const place = tree.leaves;
  const node = {
    parent: above.at(-1),
    level: line.length,
    code: branch.code,
    first: place,
    last: place,
  };
  for (const ancestor of above) ancestor.last = place;
  const kept = tree.nodes.filter(({ last }) => last > place - MOST_LEAVES);
  const leaves = place + (branch.code === "deeper" ? 0 : 1);
  return { depth, nodes: [...kept, node], path: [...above, node], leaves };
}
