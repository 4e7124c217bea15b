// The modules are private to the library, so a benchmark compiles their source in.
#[path = "../../src/average.rs"]
mod average;
#[path = "../../src/engine/mod.rs"]
mod engine;
#[path = "../../src/english.rs"]
mod english;
#[path = "../../src/journal/mod.rs"]
mod journal;
#[path = "../../src/order.rs"]
mod order;
#[path = "../../src/peg_style.rs"]
mod peg_style;
#[path = "../../src/play/mod.rs"]
mod play;
#[path = "../../src/report/mod.rs"]
mod report;
#[path = "../../src/solver/mod.rs"]
mod solver;
#[path = "../../src/tutor/mod.rs"]
mod tutor;
