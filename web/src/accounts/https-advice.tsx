/** The server speaks TLS on the port that the page came from, so that port is named even if it is HTTP's own. */
export function HttpsLink({ fragment = location.hash }: { fragment?: string }) {
  const { hostname, port, pathname } = location;
  return (
    <a class="button primary" href={`https://${hostname}:${port || "80"}${pathname}${fragment}`}>
      Continue over HTTPS
    </a>
  );
}

/** Stands in for any form with a password, where the password would cross a network in the clear. */
export function HttpsAdvice({ fragment }: { fragment?: string }) {
  return (
    <div class="form">
      <p>Passwords need an encrypted connection, and this page came without one.</p>
      <HttpsLink fragment={fragment} />
      <small>
        If the server made its own certificate, your browser will warn you once: choose Advanced, and go on. Games that
        you began here as a guest stay at this address.
      </small>
    </div>
  );
}
