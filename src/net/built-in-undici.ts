// The toolkit imports `undici` only for proxies, and loading it costs every step 30 ms. Node ships the same
// library and takes the proxy from the environment (see http.ts), so tsconfig.json points the bundle here.

export class ProxyAgent {}

export function fetch(url: string, options: RequestInit): Promise<Response> {
  return globalThis.fetch(url, { ...options, dispatcher: undefined })
}
