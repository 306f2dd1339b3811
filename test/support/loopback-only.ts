import net from "node:net";

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[?::1\]?)$/;
const connect = net.Socket.prototype.connect;

// Refusing before the name is looked up means that a forgotten base URL fails a test instead of reaching a service.
net.Socket.prototype.connect = function (...args) {
  const [first, second] = Array.isArray(args[0]) ? args[0] : args;
  const host = (typeof first === "object" ? first?.host : typeof second === "string" && second) || "localhost";
  if (!LOOPBACK.test(host)) throw new Error(`Tests may reach loopback only, not ${host}`);
  return connect.apply(this, args);
};
