"use strict";
// src/index.ts
(0, require("node:module").setSourceMapsSupport)(true);
const [role, ...args] = process.argv.slice(2);
if (role === "serve") Promise.resolve().then(() => require("./modes.js")).then((n) => n.on_demand_exports).then(({ serveGateway }) => serveGateway());
else if (role === "launch") Promise.resolve().then(() => require("./modes.js")).then((n) => n.on_demand_exports).then(({ launchCodex }) => launchCodex(args));
else Promise.resolve().then(() => require("./main.js")).then(({ runStep }) => runStep({ isLocal: role === "local" }));

//# sourceMappingURL=index.js.map