export const PROGRESS_MS = 50;
export function portsOf(request) {
    return "port" in request ? [request.port] : [];
}
