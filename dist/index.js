"use strict";
// src/index.ts
(0, require("node:module").setSourceMapsSupport)(true);
Promise.resolve().then(() => require("./main.js")).then(({ runStep, serveGateway, launchCodex }) => {
	const [role, ...args] = process.argv.slice(2);
	if (role === "serve") return serveGateway();
	return role === "launch" ? launchCodex(args) : runStep({ isLocal: role === "local" });
});

//# sourceMappingURL=index.js.map