/** Market data that has only these capabilities. A function is given the query, and may return nothing. */
export function marketWith(offers) {
  return {
    async get(capability, query) {
      const offer = offers[capability];
      if (!offer) return { ok: false, reason: "unsupported", message: "No vendor is set up." };
      const data = typeof offer === "function" ? offer(query) : offer;
      if (!data) return { ok: false, reason: "not-found", message: "Nothing was found." };
      return { ok: true, data, source: { name: "Test", url: "https://example.com/acme" }, failures: [] };
    },
  };
}
