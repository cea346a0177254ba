/** What a proof and a hunt for the same shortest answer know between them. */
export function merge(proof, hunt) {
    if (!hunt)
        return proof;
    const nodes = proof.nodes + hunt.nodes;
    if (proof.finished)
        return { ...proof, nodes };
    const lowerBound = Math.max(proof.lowerBound ?? 0, hunt.lowerBound ?? 0);
    const length = (answer) => answer.status === "solved" ? answer.moves.length : Number.POSITIVE_INFINITY;
    const best = length(hunt) < length(proof) ? hunt : proof;
    if (best.status !== "solved")
        return { ...proof, nodes, lowerBound };
    // Only the proof can finish: another list as short may come earlier in move order.
    const optimal = best.moves.length <= lowerBound;
    return { ...proof, status: "solved", moves: best.moves, nodes, lowerBound, optimal };
}
