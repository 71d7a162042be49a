// The web crate is empty on every other target, so the workspace's own lint does not see it.
import { Cargo } from "./engine.ts";

const cargo = new Cargo();
for (const module of ["play", "check"] as const) cargo.run("clippy", module, "--no-deps", "--", "-D", "warnings");
