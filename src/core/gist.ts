/** Where a gist's own text is, without GitHub's page around it. */
export function rawGist(address: string): string | undefined {
  const { hostname, origin, pathname, hash } = new URL(address);
  const [user, id, ...rest] = pathname.split("/").filter(Boolean);
  if (hostname !== "gist.github.com" || !id || !/^[\da-f]+$/i.test(id)) return undefined;
  return rest.includes("raw") ? address : `${origin}/${user}/${id}/raw${hash}`;
}
