import { setSourceMapsSupport } from "node:module";
// src/index.ts
setSourceMapsSupport(true);
const { runStep, serveGateway, launchCodex } = await import("./main.js");
const [role, ...args] = process.argv.slice(2);
if (role === "serve") await serveGateway();
else if (role === "launch") await launchCodex(args);
else await runStep({ isLocal: role === "local" });
export {};

//# sourceMappingURL=index.js.map