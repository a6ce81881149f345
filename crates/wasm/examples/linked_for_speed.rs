//! The engine's module. Loops are vectorised only at the link, which takes the level of the last
//! crate. This empty one has level 3, so that the binding and its JSON can be compiled for size.

use tengen_wasm as _;
