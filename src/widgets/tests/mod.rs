mod element;
mod figures;
mod fit;
#[cfg(not(target_arch = "wasm32"))]
mod names;
mod replay;
