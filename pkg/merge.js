function length(answer) {
    return answer.status === "solved" ? answer.moves.length : Number.POSITIVE_INFINITY;
}
/**
 * What is known of a shortest answer, with the shorter list or higher bound of some news. That
 * never finishes a search: another list as short may come earlier in move order.
 */
export function merge(known, news) {
    const lowerBound = Math.max(known.lowerBound ?? 0, news.lowerBound ?? 0);
    const { status, moves } = length(news) < length(known) ? news : known;
    if (status !== "solved")
        return { ...known, lowerBound };
    return { ...known, status, moves, lowerBound, optimal: moves.length <= lowerBound };
}
