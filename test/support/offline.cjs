// Preloaded into every test process and every CLI that a test starts: no name is looked up and no socket is opened,
// except on loopback.
const dns = require("node:dns");
const net = require("node:net");

const isLoopback = (host) => /^(localhost|127\.[\d.]+|::1|::ffff:127\.[\d.]+)$/.test(host);
const refusal = (code, host) => Object.assign(new Error(`tests stay on loopback, not ${host}`), { code });

function addressOf(host) {
  if (host === "localhost") return { address: "127.0.0.1", family: 4 };
  if (net.isIP(host)) return { address: host, family: net.isIP(host) };
  throw refusal("ENOTFOUND", host);
}

dns.promises.lookup = async (host, options) => (options?.all ? [addressOf(host)] : addressOf(host));
dns.lookup = (host, options, done = options) =>
  dns.promises
    .lookup(host)
    .then((found) => (options.all ? done(null, [found]) : done(null, found.address, found.family)), done);

const connect = net.Socket.prototype.connect;
net.Socket.prototype.connect = function (...args) {
  const first = Array.isArray(args[0]) ? args[0][0] : args[0];
  const host = typeof first === "object" ? first.host : args[1];
  if (typeof host === "string" && net.isIP(host) && !isLoopback(host)) {
    this.connecting = true;
    process.nextTick(() => this.destroy(refusal("ENETUNREACH", host)));
    return this;
  }
  this.on(
    "lookup",
    (error, address) => !error && !isLoopback(address) && this.destroy(refusal("ENETUNREACH", address)),
  );
  return connect.apply(this, args);
};
