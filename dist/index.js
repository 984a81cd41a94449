import { setSourceMapsSupport } from "node:module";
import { restartWithCleanEnvironment } from "./restart.js";
// src/index.ts
const [role, ...args] = process.argv.slice(2);
if (!(role === "serve" || role === "launch")) restartWithCleanEnvironment();
setSourceMapsSupport(true);
const { runStep, serveGateway, launchCodex } = await import("./main.js");
if (role === "serve") await serveGateway();
else if (role === "launch") await launchCodex(args);
else await runStep({ isLocal: role === "local" });
export {};

//# sourceMappingURL=index.js.map