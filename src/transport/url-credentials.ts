// Credentials in a URL travel as a header, so that it is we who decide which origin gets them.
export function basicAuthorization({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  const bytes = `${username}:${password}`.replace(/%([\da-f]{2})/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return { authorization: `Basic ${Buffer.from(bytes, "latin1").toString("base64")}` };
}

export function withoutCredentials(url: URL): URL {
  const bare = new URL(url);
  bare.username = bare.password = "";
  return bare;
}
