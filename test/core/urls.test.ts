import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { carriesSecret, isPrivateHost } from "../../src/core/private-url.js";
import { ellipsize, stripControls } from "../../src/core/text.js";
import { webUrl } from "../../src/core/url.js";
import { urlIdentity } from "../../src/core/url-identity.js";

const SEEDED = { seed: 20270104, numRuns: 300 };

test("a URL keeps its identity under case of the host, a default port, a fragment and tracking", () => {
  const parts = [
    fc.domain(),
    fc.array(fc.stringMatching(/^[\w%.~-]{1,8}$/), { maxLength: 3 }),
    fc.stringMatching(/^[a-e]{1,4}=\w{0,4}$/),
  ];
  fc.assert(
    fc.property(...parts, (host, segments, pair) => {
      fc.pre(URL.canParse(`https://${host}`));
      const path = segments.map((segment) => `/${segment}`).join("");
      const identity = urlIdentity(`https://${host}${path}?${pair}`);
      assert.is(urlIdentity(`HTTPS://${host.toUpperCase()}:443${path}/?%55TM_x=1&${pair}&fbclid=2#top`), identity);
      assert.is(urlIdentity(identity), identity);
      assert.is.not(urlIdentity(`https://${host}${path}/x?${pair}`), identity);
    }),
    SEEDED,
  );
});

test("what may be another page stays distinct", () => {
  const urls = [
    "https://a.example/p",
    "http://a.example/p",
    "https://www.a.example/p",
    "https://a.example/P",
    "https://a.example/x/../p",
  ];
  const more = [
    "https://u@a.example/p",
    "https://a.example:8443/p",
    "https://a.example/p?a=1&b=2",
    "https://a.example/p?b=2&a=1",
    "not a url",
  ];
  assert.is(new Set([...urls, ...more].map(urlIdentity)).size, 10);
});

test("a cut is never too long, splits no character, and is a prefix", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.integer({ min: 1, max: 12 }), (text, max) => {
      const cut = ellipsize(text, max);
      assert.ok(cut.length <= max && cut.isWellFormed());
      assert.ok(text.length <= max ? cut === text : cut.endsWith("…") && text.startsWith(cut.slice(0, -1)));
    }),
    SEEDED,
  );
});

test("no control character survives stripping", () => {
  const pieces = fc.array(fc.constantFrom("\x1b", "[", "]", "2J", "\x07", "\x9b", "\\", "\r", "\n", "a"));
  fc.assert(
    fc.property(pieces, (parts) => !/[^\P{Cc}\n]/u.test(stripControls(parts.join("")))),
    SEEDED,
  );
});

test("hosts are private by name or by any spelling of a private address", async () => {
  const verdicts = (hosts) => Promise.all(hosts.map((host) => isPrivateHost(new URL(`http://${host}/`).hostname)));
  const names = ["wiki", "a.localhost", "nas.local.", "a.b.internal", "x.home.arpa", "WIKI.CORP"];
  const addresses = [
    "127.1",
    "0x7f000001",
    "2130706433",
    "0",
    "10.1.2.3",
    "172.31.0.1",
    "100.64.0.1",
    "169.254.0.1",
    "[::1]",
    "[::]",
    "[fd00::1]",
  ];
  const wrapped = ["[::ffff:127.0.0.1]", "[::127.0.0.1]", "[64:ff9b::a00:1]", "[2002:c0a8:1::]", "[fe80::1]"];
  assert.not((await verdicts([...names, ...addresses, ...wrapped])).includes(false));
  assert.not(
    (
      await verdicts([
        "example.com",
        "local.example",
        "198.18.0.1",
        "172.32.0.1",
        "100.128.0.1",
        "[64:ff9b::cb00:7101]",
      ])
    ).includes(true),
  );
});

test("credentials, signatures and tokens are secrets; paging and topics are not", () => {
  const secret = (rest) => carriesSecret(new URL(`https://${rest}`));
  assert.ok(
    [
      "u:p@a.example",
      "a.example?X-Amz-Signature=1",
      "a.example?sig=1",
      "a.example?api_key=1",
      "a.example#access_token=1",
    ].every(secret),
  );
  assert.not(
    ["a.example/token", "a.example?q=token", "a.example?pageToken=2", "a.example?design=1", "a.example#token"].some(
      secret,
    ),
  );
});

test("a URL is taken as typed, and one with no scheme is shown its fix", () => {
  assert.is(webUrl(" HTTPS://Bücher.example/a b/日 ").href, "https://xn--bcher-kva.example/a%20b/%E6%97%A5");
  assert.throws(() => webUrl("example.com/a"), /try https:\/\/example\.com\/a/);
  assert.throws(() => webUrl("localhost:3000"), /try http:\/\/localhost:3000/);
  assert.throws(() => webUrl("file:///etc/hosts"), /valid http:\/\/ or https:\/\/ URL$/);
});

test.run();
