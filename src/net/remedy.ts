// Git and the artifact client report these only as text, so all are told by their words.
const UNTRUSTED =
  /self.signed certificate|unable to (verify the first|get (local )?issuer) certificate|certificate (verif\w+ failed|signer not trusted)|SEC_E_UNTRUSTED_ROOT/i

/** In our own words, in curl's old and new ones, and in the toolkit's. */
const PROXY_STATUS =
  /the proxy \S+ answered (40[37])|code (40[37]) from proxy|tunnel failed, response (40[37])|could not be established, statusCode=(40[37])/

const PROXY_REMEDIES: Record<string, string> = {
  403: 'The runner’s proxy refused the request. Have it allow that host, or add the host to `no_proxy`.',
  407: 'The runner’s proxy wants a login. Put a valid one in `https_proxy`, as in http://USER:PASSWORD@proxy:3128, or add the host to `no_proxy`.',
}

/** What to do about an error that comes from how the runner's network is set up. No wait, key or permission would mend it. */
export function networkRemedy(message: string): string | undefined {
  if (UNTRUSTED.test(message))
    return 'The server’s certificate is not trusted. If a private CA signed it, set `NODE_EXTRA_CA_CERTS` to the path of that CA’s PEM file, for the runner or the job.'
  return PROXY_REMEDIES[PROXY_STATUS.exec(message)?.slice(1).find(Boolean) ?? '']
}

export function describeProxyRefusal(proxy: URL, status: number, url: URL): string {
  return `the proxy ${proxy.host} answered ${status} for ${url.host}`
}
